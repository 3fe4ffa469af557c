import { chromium } from "playwright-core";
import which from "which";

/** Chromium from CHROMIUM or the PATH, with the traffic that it starts by itself switched off. */
export async function openBrowser() {
  const executablePath = process.env.CHROMIUM ?? (await which("chromium", { nothrow: true }));
  if (!executablePath) throw new Error("This needs Chromium: `apt install chromium`, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
