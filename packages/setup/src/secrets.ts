import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { link, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sign } from "@skillbus/protocol";
import { type Environment, readSettings, setting, UsageError } from "@skillbus/runtime";

/** Every key and password is derived from one secret, so setup gives the same answer wherever and whenever it runs. */
export class Secrets {
  readonly #secret: string;

  constructor(secret: string) {
    this.#secret = secret;
  }

  /** Hex, which needs no quoting in a URL, an env file or a NATS configuration. */
  derive(purpose: string): string {
    return Buffer.from(sign(this.#secret, purpose), "base64url").toString("hex");
  }

  get signingKey(): string {
    return this.derive("signing key");
  }

  get adminKey(): string {
    return this.derive("admin key");
  }

  busPassword(user: string): string {
    return this.derive(`nats ${user}`);
  }

  /** Changes with the app's key, so that a new key also shuts out whoever had the old password. */
  appBusPassword(app: { keyHash: string }): string {
    return this.derive(`nats app ${app.keyHash}`);
  }

  rolePassword(role: string): string {
    return this.derive(`postgres ${role}`);
  }
}

/** The secret in SKILLBUS_SECRET, or else the folder's, which `create` makes if there is none. */
export async function openSecrets(folder: string, env: Environment, { create = false } = {}): Promise<Secrets> {
  const { SKILLBUS_SECRET: given } = readSettings(env, { SKILLBUS_SECRET: setting.secret.optional() });
  if (given) return new Secrets(given);

  const file = join(folder, "secret");
  if (!existsSync(file)) {
    if (!create)
      throw new UsageError(
        `${file} does not exist. Run \`skillbus setup\`, or name its folder in --config. For dev, that is .skillbus.`,
      );
    await createSecret(folder, file);
  }
  const secret = (await readFile(file, "utf8")).trim();
  if (!setting.secret.safeParse(secret).success) throw new UsageError(`${file} must hold at least 32 characters.`);
  return new Secrets(secret);
}

async function createSecret(folder: string, file: string): Promise<void> {
  const draft = `${file}.${randomBytes(6).toString("hex")}`;
  await mkdir(folder, { recursive: true });
  await writeFile(draft, randomBytes(32).toString("hex"), { mode: 0o600, flush: true });
  // Unlike a rename, a link never replaces: of two first runs, one secret stands and both read it.
  await link(draft, file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EEXIST") throw error;
  });
  await rm(draft);
  // Only in a folder of our own: in someone's project, this would hide their files from git.
  const isOurs = (await readdir(folder)).every((name) => /^(secret|lock$)/.test(name));
  if (isOurs) await writeFile(join(folder, ".gitignore"), "*\n");
}
