import { pause } from "@skillbus/runtime";

/** Each fault resolves when its cause has ended. `pick` and `between` draw from the run's seed. */
export function faultsOf({ system, cutter, outside }, { pick, between }) {
  const workers = Object.values(system.workers).flat();
  const restart = async (target, how = "kill") => {
    await target[how]();
    await pause(between(0, 1000));
    await target.start();
  };
  // Some freezes outlast every lease, so that the process wakes to find its work taken over.
  const freeze = async (target) => {
    target.signal("SIGSTOP");
    await pause(pick([500, 1500, 6500]));
    target.signal("SIGCONT");
  };
  return {
    "kill a router": () => restart(pick(system.routers)),
    "kill a worker": () => restart(pick(workers)),
    "freeze a router": () => freeze(pick(system.routers)),
    "freeze a worker": () => freeze(pick(workers)),
    "restart Postgres": () => restart(system.postgres, "stop"),
    "kill a NATS node": () => restart(pick(system.nats)),
    async "cut connections mid-commit"() {
      cutter.armed = 12;
      do await pause(1000);
      while (cutter.armed === 12);
      cutter.armed = 0;
    },
    async "hang the outside service"() {
      const hung = pause(between(1000, 3000));
      outside.script = () => hung.then(() => 200);
      await hung;
      outside.script = async () => 200;
    },
  };
}
