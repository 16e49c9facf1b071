import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../support/temporary-folder';

/** Calls a function of the scripts in a process that finds only the programs in `folder`. */
function call(module, name, folder, env = {}, args = [], before = '') {
  const url = new URL(`../../scripts/lib/${module}`, import.meta.url);
  const code = `${before};import('${url}').then((script) => console.log(script.${name}(...${JSON.stringify(args)}) ?? ''))`;
  const bare = { PATH: folder, XDG_CACHE_HOME: folder, TICKYARD_OFFLINE: '1' };
  return spawnSync(process.execPath, ['-e', code], {
    env: { ELECTRON_RUN_AS_NODE: '1', ...bare, ...env },
    encoding: 'utf8',
  });
}

function addProgram(folder, name, script) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

describe.runIf(process.platform === 'linux')('set-up on Linux', () => {
  test('ELECTRON_OVERRIDE_DIST_PATH comes first, and must hold a binary', () => {
    const folder = temporaryFolder();
    const env = { ELECTRON_OVERRIDE_DIST_PATH: folder };
    const find = () => call('electron-binary.js', 'electronBinary', folder, env);
    expect(find()).toMatchObject({ status: 1, stderr: expect.stringContaining('has no electron') });
    addProgram(folder, 'electron', '');
    expect(find().stdout.trim()).toBe(join(folder, 'electron'));
  });

  const downloaded = existsSync(new URL('../../node_modules/electron/dist', import.meta.url));
  test.skipIf(downloaded)('with no way to get Electron, it says what to install', () => {
    const { status, stderr } = call('electron-binary.js', 'electronBinary', temporaryFolder());
    expect(status).toBe(1);
    expect(stderr).toContain('install micromamba');
  });

  test('only the missing Debian packages are asked for, by their available names', () => {
    const folder = temporaryFolder();
    const log = join(folder, 'log');
    const status = 'case $3 in xvfb|libasound2) ;; *) echo install ok installed;; esac';
    addProgram(folder, 'dpkg-query', status);
    addProgram(folder, 'apt-cache', '[ $2 = libasound2t64 ] && echo Package: $2');
    addProgram(folder, 'apt-get', `echo "$@" >> '${log}'`);
    const ensure = (env) => call('system-packages.js', 'ensureSystemPackages', folder, env);
    expect(ensure().stderr).toContain('sudo apt-get install libasound2t64 xvfb');
    expect(existsSync(log)).toBe(false);
    const { stderr } = ensure({ TICKYARD_UNATTENDED: '1' });
    const asked = process.getuid() === 0 ? readFileSync(log, 'utf8') : stderr;
    expect(asked).toMatch(/install( -\S+)* libasound2t64 xvfb\n$/);
  });

  test.runIf(process.arch === 'x64')('conda-forge is not asked without consent', () => {
    const folder = temporaryFolder();
    addProgram(folder, 'micromamba', `echo "$@" >> '${join(folder, 'log')}'`);
    const install = (env) => call('conda-electron.js', 'installCondaElectron', folder, env);
    expect(install().stderr).toContain('With TICKYARD_UNATTENDED=1');
    expect(existsSync(join(folder, 'log'))).toBe(false);
    install({ TICKYARD_UNATTENDED: '1' });
    expect(readFileSync(join(folder, 'log'), 'utf8')).toContain('search -c conda-forge');
  });

  const ABORTS = 'echo The SUID sandbox helper binary is not configured correctly >&2; exit 133';
  test.each([
    ['with user namespaces', 'exit 0', ABORTS, [], 0],
    ['without them', 'exit 1', ABORTS, [], 1],
    ['without them, once a remedy is in place', 'exit 1', 'exit 0', [], 0],
    ['without them, when told to use no sandbox', 'exit 1', ABORTS, ['--no-sandbox'], 0],
  ])('the sandbox is checked before launching, %s', (_, unshare, electron, args, expected) => {
    const folder = temporaryFolder();
    addProgram(folder, 'unshare', unshare);
    addProgram(folder, 'electron', electron);
    const env = { ELECTRON_OVERRIDE_DIST_PATH: folder, DISPLAY: 'unused' };
    const notRoot = 'process.getuid = () => 1000';
    const { status, stderr } = call(
      'launch.js',
      'openWindow',
      folder,
      env,
      [folder, args],
      notRoot,
    );
    expect([status, stderr.includes('sudo chmod 4755')]).toEqual([expected, expected === 1]);
  });

  test('the package asks for the Node that its build tools need', () => {
    const enginesOf = (path) => JSON.parse(readFileSync(path, 'utf8')).engines;
    expect(enginesOf('package.json')).toEqual(enginesOf('node_modules/vite/package.json'));
  });
});
