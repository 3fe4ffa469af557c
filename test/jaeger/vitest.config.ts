import { defineConfig } from "vitest/config";
import suite from "../../vitest.config.ts";

// Apart from the suite, because Jaeger takes longer to build than the suite takes to run.
export default defineConfig({ test: { ...suite.test, include: ["test/jaeger/*.check.ts"] } });
