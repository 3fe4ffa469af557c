export { busUsersConfig } from "./bus-users.ts";
export { type AppRights, Deployment } from "./deployment.ts";
export { BUS_USERS_FILE, envFileText, writeEnvFiles, writeSecretFile } from "./files.ts";
export { patiently } from "./patiently.ts";
export { openSecrets, type Secrets } from "./secrets.ts";
export { allServices, busUserOf, hasCredentials, roleOf, type ServiceId, settingsOf } from "./services.ts";
