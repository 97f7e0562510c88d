export const SERVERS = `select`;
