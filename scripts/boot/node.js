import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  cacheDir,
  findCondaTool,
  installFromCondaForge,
  installInCache,
} from "../../packages/local-postgres/src/machine.js";
import { BootError, run } from "./run.js";

const MAJOR = 24;
const FROM_CONDA = `node-${MAJOR}`;
const FROM_NPM = `node-${MAJOR}-npm`;

/**
 * Downloads Node once if the one on PATH is too old.
 * @returns {string[]} What to put at the front of PATH.
 */
export function newEnoughNodeFolders() {
  if (Number.parseInt(process.versions.node) >= MAJOR) return [];
  return [cachedNodeFolder() ?? download()];
}

function cachedNodeFolder() {
  const folders = [
    join(cacheDir(), FROM_CONDA, "bin"),
    join(cacheDir(), FROM_NPM, "node_modules", "node", "bin"),
  ];
  return folders.find((folder) => existsSync(join(folder, "node")));
}

function download() {
  console.error(`Cadre needs Node ${MAJOR}, and this is Node ${process.versions.node}.`);
  let cause = "the download holds no program";
  try {
    const tool = findCondaTool();
    if (tool) {
      console.error(`Downloading it from conda-forge into ${cacheDir()}`);
      if (!installFromCondaForge(tool, FROM_CONDA, [`nodejs=${MAJOR}`])) cause = `${tool} failed`;
    } else {
      downloadFromNpm();
    }
  } catch (error) {
    cause = /** @type {Error} */ (error).message;
  }
  const folder = cachedNodeFolder();
  if (folder) return folder;
  throw new BootError(`Node ${MAJOR} could not be downloaded: ${cause}
Install it from https://nodejs.org and try again.`);
}

function downloadFromNpm() {
  console.error(
    `Downloading the npm package "node" into ${cacheDir()}. It is a third party's copy; ` +
      `to avoid it, install Node ${MAJOR} or micromamba.`,
  );
  installInCache(FROM_NPM, (folder) => {
    // The package's install script is what fetches the program for this platform.
    const manifest = { dependencies: { node: `${MAJOR}` }, allowScripts: { node: true } };
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
    run(["npm", "install", "--prefix", folder, "--no-audit", "--no-fund"]);
    return true;
  });
}
