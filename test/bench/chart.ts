/** A bar chart of one column of a benchmark's rows, as SVG that reads on a light or a dark page. */
export function chartOf(rows, column) {
  const bars = Object.entries(rows)
    .map(([label, row]) => ({ label, value: Math.round(row[column]) }))
    .sort((a, b) => b.value - a.value);
  const marks = bars.map(({ label, value }, index) => {
    const [y, width] = [10 + index * 28, Math.round((value / bars[0].value) * 380)];
    return `<text x="230" y="${y + 14}" text-anchor="end">${label}</text>
<rect x="240" y="${y}" width="${width}" height="20" fill="${label.startsWith("skillbus") ? "#0f766e" : "#94a3b8"}"/>
<text x="${246 + width}" y="${y + 14}">${value} ${column}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="720" height="${bars.length * 28 + 12}" font-family="sans-serif" font-size="13" fill="#768390">
<title>${column}</title>
${marks.join("\n")}
</svg>
`;
}
