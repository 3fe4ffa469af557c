import { setFlagsFromString } from "node:v8";

/** Suits V8's collector to a process that serves turns. Call it before the first one. */
export function tuneHeap(): void {
  // On a large machine V8 lets garbage reach four times the live heap, which is about 90 MB more a service.
  setFlagsFromString("--heap-growing-percent=30");
  // A batch of turns outlives one collection, so V8 would take their objects for lasting ones and keep them all.
  setFlagsFromString("--no-allocation-site-pretenuring");
}
