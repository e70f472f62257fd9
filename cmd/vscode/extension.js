// Starts `rulec lsp` once a rule file or a translation is open, and again when what decides on the program changes.

const os = require('node:os');
const path = require('node:path');
const vscode = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');
const { findServer, tryServer } = require('./find');

const documentSelector = [
  { scheme: 'file', language: 'rules' },
  { scheme: 'untitled', language: 'rules' },
  { scheme: 'file', pattern: '**/[Ll]ocales/*.po' },
];

/** @type {LanguageClient | undefined} */
let client;
/** Each start waits for the one before, so that there is never a second server. */
let latestStart = Promise.resolve();

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  const outputChannel = vscode.window.createOutputChannel('rulec');
  let wanted = false;
  const restart = () => {
    wanted = true;
    latestStart = latestStart.then(stop).then(() => start(outputChannel)).catch(explain);
    return latestStart;
  };
  const startIfNeeded = () => wanted || servedDocuments().length === 0 || restart();
  const reconsider = () => wanted && restart();
  context.subscriptions.push(
    outputChannel,
    vscode.commands.registerCommand('rulec.restart', restart),
    vscode.workspace.onDidOpenTextDocument(startIfNeeded),
    vscode.workspace.onDidGrantWorkspaceTrust(reconsider),
    vscode.workspace.onDidChangeWorkspaceFolders(reconsider),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('rulec.path') && reconsider()),
  );
  startIfNeeded();
}

function servedDocuments() {
  return vscode.workspace.textDocuments.filter((document) => vscode.languages.match(documentSelector, document) > 0);
}

/** @param {vscode.OutputChannel} outputChannel */
async function start(outputChannel) {
  // Trust covers the workspace, and not a file that was opened from elsewhere.
  const inWorkspace = servedDocuments().filter(({ uri }) => vscode.workspace.getWorkspaceFolder(uri));
  const server = findServer({
    setting: vscode.workspace.getConfiguration('rulec').get('path', '').trim(),
    trusted: vscode.workspace.isTrusted,
    folders: [
      ...inWorkspace.map(({ uri }) => path.dirname(uri.fsPath)),
      ...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath),
    ],
    home: os.homedir(),
    env: process.env,
  });
  const { command, args, cwd } = server;
  outputChannel.appendLine(`Starting ${command} ${args.join(' ')} in ${cwd}`);
  const progress = { location: vscode.ProgressLocation.Window, title: 'Starting rulec' };
  await vscode.window.withProgress(progress, () => tryServer(server));
  client = new LanguageClient('rulec', { command, args, options: { cwd } }, { documentSelector, outputChannel });
  await client.start();
}

async function stop() {
  const running = client;
  client = undefined;
  // This fails where the server has died or hangs, and the client then ends the process.
  await running?.dispose().catch(() => {});
}

/** @param {Error} error */
function explain(error) {
  vscode.window.showErrorMessage(error.message, 'Open Settings').then((chosen) => {
    if (chosen) {
      vscode.commands.executeCommand('workbench.action.openSettings', 'rulec.path');
    }
  });
}

module.exports = { activate, deactivate: stop };
