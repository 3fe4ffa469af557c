const strokes = {
  skills: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  turns: "M3 12h4l3-7 4 14 3-7h4",
  inbox: "M4 13l2.5-8h11L20 13v6H4zM4 13h5l1 2.5h4l1-2.5h5",
  corrections: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  playground: "M4 5h16v11H10l-4 4v-4H4z",
  manage: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  audit: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  theme: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
};

export function Icon({ name }: { name: keyof typeof strokes }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}

export function Brand() {
  return (
    <div class="brand">
      <img src="console/icon.svg" alt="" />
      skillbus
    </div>
  );
}
