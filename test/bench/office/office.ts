// A domain with as many skills as OFFICE_SKILLS says: five things to do with each of up to forty kinds of record.
import { defineDomain, defineSkill, z } from "skillbus";

const things = `badge locker desk laptop parcel visitor contract payslip holiday expense printer licence meeting vehicle
  course survey budget supplier warranty uniform headset voucher mailbox timesheet permit pension shuttle lunch keycard
  monitor appraisal referral workshop insurance relocation stationery certificate scanner loan donation`.split(/\s+/);

const actions = {
  find: ["find", "look up", "show me", "search for"],
  renew: ["renew", "extend", "prolong", "keep"],
  print: ["print", "make a printout of", "print out", "run off"],
  share: ["share", "forward", "pass on", "circulate"],
  archive: ["archive", "file away", "put away", "shelve"],
};

const skills = things.flatMap((thing) =>
  Object.entries(actions).map(([action, verbs]) =>
    defineSkill({
      name: `${action}_${thing}`,
      effect: action === "find" ? "read" : "write",
      description: `Use it to ${action} the record of one ${thing}.`,
      triggers: verbs.flatMap((verb) => [`${verb} ${thing} {record_id}`, `can you ${verb} my ${thing} {record_id}`]),
      parameters: z.object({ record_id: z.string().regex(/^R\d+$/) }),
      run: () => ({}),
      reply: "Done.",
    }),
  ),
);

export default defineDomain({ name: "office", skills: skills.slice(0, Number(process.env.OFFICE_SKILLS ?? 20)) });
