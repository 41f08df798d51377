// Runs the translator's command as a partner does, in a project that has only the package.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, it } from 'node:test';
import { install, pack, scratchFolder, userEnv } from '../harness/scratch.js';

const project = scratchFolder();
const read = (file) => JSON.parse(readFileSync(join(project, file), 'utf8'));
const write = (file, json) => writeFileSync(join(project, file), JSON.stringify(json, null, 2));

function run(...args) {
  const options = { cwd: project, env: userEnv, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync('node_modules/.bin/hedge-elements', args, options);
  return { status, output: stdout + stderr };
}

before(() => {
  write('package.json', {});
  install(project, pack());
});

it('writes a template that passes, and then reports a translator’s mistakes', () => {
  assert.equal(run('template', 'sv.json').status, 0);
  const words = read('sv.json');
  assert.equal(words['hand.name'], 'Hand {number}');
  assert.match(words['@hand.name'].description, /\{number\} counts from 1/);
  assert.equal(run('check', 'sv.json').status, 0);

  delete words['replay.play'];
  write('sv.json', { 'run.go': 'Kör', ...words, 'hand.name': 'Hand {nummer}' });
  const { status, output } = run('check', 'sv.json');
  assert.equal(status, 1);
  assert.match(output, /^sv.json:2: error: "run.go" is not a known key/m);
  assert.match(output, /^sv.json:\d+: error: hand.name has the unknown placeholder \{nummer\}/m);
  assert.match(output, /^sv.json: error: replay.play is missing/m);
  assert.match(output, /errors: 3, warnings: 0\n$/);
});

it('starts from an included language, for a native speaker to review', () => {
  assert.equal(run('template', 'zh.json', '--from', 'zh-hans').status, 0);
  const words = read('zh.json');
  assert.deepEqual([words['run.deal'], words['@run.deal'].source_text], ['发牌', 'Deal']);
  assert.equal(run('check', 'zh.json').status, 0);
});

it('lets a regional variant leave keys out', () => {
  write('pt-PT.json', { 'run.newRound': 'Nova ronda' });
  assert.equal(run('check', 'pt-PT.json').status, 1);
  assert.equal(run('check', 'pt-PT.json', '--partial').status, 0);
});

it('says why it cannot run, and never overwrites a file', () => {
  write('mine.json', { 'run.run': 'Kör' });
  for (const [args, expected] of [
    [['template', 'mine.json'], /^mine.json: file already exists/],
    [['template', 'new.json', '--from', 'xx'], /--from must be one of ar, de/],
    [['check', 'lost.json'], /^lost.json: no such file/],
    [['check'], /hedge-elements check FILE/],
  ]) {
    const { status, output } = run(...args);
    assert.equal(status, 2);
    assert.match(output, expected);
  }
  assert.deepEqual(read('mine.json'), { 'run.run': 'Kör' });
});
