/** Where the build puts the console. */
export const consoleFolder = new URL("../public/", import.meta.url);

export const consoleFiles = [
  { path: "/", file: "index.html", type: "text/html" },
  { path: "/console/icon.svg", file: "icon.svg", type: "image/svg+xml" },
  { path: "/console/console.js", file: "console.js", type: "text/javascript" },
  { path: "/console/console.css", file: "console.css", type: "text/css" },
];
