// Finds the rulec to run. It does not need VS Code, so that it can be tested without it.

const { execFile } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

/**
 * @typedef {object} Situation
 * @property {string} setting the value of `rulec.path`
 * @property {boolean} trusted whether the workspace may choose what runs
 * @property {string[]} folders of the workspace, the most telling first
 * @property {string} home
 * @property {NodeJS.ProcessEnv} env
 *
 * @typedef {{ command: string, args: string[], cwd: string }} Server
 */

/**
 * Returns the command that starts the language server, or throws an error worded for the user.
 * @param {Situation} situation
 * @returns {Server}
 */
function findServer(situation) {
  const { setting, trusted, folders, home, env } = situation;
  if (setting) {
    return { command: chosenProgram(situation), args: ['lsp'], cwd: home };
  }
  // The version that a module pins is the one that its `go generate` runs.
  const pinning = folders.map(moduleOf).find((root) => root && hasTool(root));
  const go = programIn(searchPath(env), 'go');
  if (pinning && go && trusted) {
    return { command: go, args: ['tool', 'rulec', 'lsp'], cwd: pinning };
  }
  const goPath = (env.GOPATH || path.join(home, 'go')).split(path.delimiter)[0];
  const command = programIn([...searchPath(env), env.GOBIN || path.join(goPath, 'bin')], 'rulec');
  if (command) {
    return { command, args: ['lsp'], cwd: home };
  }
  if (pinning && go) {
    throw new Error('rulec was not found. Trust this workspace to run the `go tool rulec` of its go.mod.');
  }
  throw new Error('rulec was not found. Install it, or give its path in the setting rulec.path.');
}

/** @param {Situation} situation */
function chosenProgram({ setting, trusted, folders, home, env }) {
  const wanted = setting.replace(/^~(?=[/\\])/, () => home);
  let places = folders.map((folder) => path.join(folder, path.dirname(wanted)));
  if (path.isAbsolute(wanted)) {
    places = [path.dirname(wanted)];
  } else if (wanted === path.basename(wanted)) {
    places = searchPath(env);
  } else if (!trusted) {
    throw new Error(`The setting rulec.path names ${setting} in this workspace. Trust the workspace to run it.`);
  }
  const program = programIn(places, path.basename(wanted));
  if (!program) {
    throw new Error(`The setting rulec.path names ${setting}, but there is no such program.`);
  }
  return program;
}

/** @param {NodeJS.ProcessEnv} env */
const searchPath = (env) => (env.PATH ?? '').split(path.delimiter);

/**
 * Passes over a relative folder, which may lead into the workspace.
 * @param {string[]} folders
 * @param {string} name
 */
function programIn(folders, name) {
  const file = process.platform === 'win32' && !path.extname(name) ? `${name}.exe` : name;
  return folders.filter(path.isAbsolute).map((folder) => path.join(folder, file)).find(isProgram);
}

/** @param {string} file */
function isProgram(file) {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string} folder
 * @returns {string | undefined} the nearest folder with a go.mod
 */
function moduleOf(folder) {
  if (fs.statSync(path.join(folder, 'go.mod'), { throwIfNoEntry: false })?.isFile()) {
    return folder;
  }
  return path.dirname(folder) === folder ? undefined : moduleOf(path.dirname(folder));
}

/**
 * Only a `tool` line, or one in a `tool` block, ends in the path of a package.
 * @param {string} root
 */
function hasTool(root) {
  const toolLine = /^\s*(tool\s+)?"?github\.com\/rulec-lang\/rulec\/cmd\/rulec"?\s*(\/\/.*)?$/m;
  return toolLine.test(fs.readFileSync(path.join(root, 'go.mod'), 'utf8'));
}

/**
 * Rejects with the cause where the command cannot serve: it is too old, or Go cannot build it.
 * @param {Server} server
 * @returns {Promise<void>}
 */
function tryServer({ command, args, cwd }) {
  return new Promise((resolve, reject) => {
    execFile(command, [...args, '--help'], { cwd }, (error, _, stderr) => {
      if (!error) {
        resolve();
      } else if (stderr.includes('unknown command')) {
        const program = [command, ...args.slice(0, -1)].join(' ');
        reject(new Error(`${program} is too old to have a language server. Update rulec.`));
      } else {
        reject(new Error(`${[command, ...args].join(' ')} does not start: ${stderr.trim() || error.message}`));
      }
    });
  });
}

module.exports = { findServer, tryServer };
