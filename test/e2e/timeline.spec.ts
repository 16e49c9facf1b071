import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Timeline } from '@main/engine/sim/timeline/timeline';
import { parseRun } from '@shared/formats/run/run-file';
import {
  addBreakpoint,
  currentTick,
  expectTick,
  goToTick,
  openTab,
  panelNamed,
  playButton,
  shownTick,
} from './support/debugging';
import { expect, test } from './support/fixtures';
import { clickAt, dialog, exportJson, openCard } from './support/window';

test.beforeEach(async ({ app: { page } }) => {
  await openCard(page, 'Examples', 'City grid');
  await expect(page.getByRole('list', { name: 'Totals' })).toContainText('12 trains');
});

async function selectSignal(app) {
  const { entities } = JSON.parse((await exportJson(app)).text);
  await clickAt(
    app.page,
    entities.find(({ name }) => name === 'rail-signal'),
  );
}

async function exported(app, name, act) {
  const path = join(app.folder, name);
  await app.answerSaveDialog(path);
  await act();
  await expect(app.page.getByText(`Exported to ${path}`)).toBeVisible();
  return { path, text: readFileSync(path, 'utf8') };
}

test('a lane leads to a decision, and the camera follows its train from one to the next', async ({
  app,
}) => {
  const { page } = app;
  await goToTick(page, 3000);
  const lanes = page.getByRole('list', { name: 'Event lanes' }).getByRole('listitem');
  await lanes
    .filter({ hasText: 'Path search' })
    .locator('div')
    .click({ position: { x: 1, y: 5 } });
  await expectTick(page, 1);
  await expect(
    panelNamed(page, 'Decision').getByRole('heading', { name: /^(Path|New route) to/ }),
  ).toBeVisible();

  const { text } = await exported(app, 'decision.json', () => app.menu('exportDecision'));
  const lastStep = await panelNamed(page, 'Decision').getByRole('slider').getAttribute('max');
  expect(JSON.parse(text)).toMatchObject({ format: 'tickyard-decision', tick: 1 });
  expect(JSON.parse(text).steps).toHaveLength(Number(lastStep) + 1);

  await page.keyboard.press('}');
  await expect(shownTick(page)).toHaveText(/\d\d/);
  await expect(panelNamed(page, 'Decision')).toContainText(
    `Tick ${await shownTick(page).innerText()} ·`,
  );
  await page.keyboard.press('{');
  await expectTick(page, 1);

  const centre = () =>
    page.getByTestId('canvas').evaluate(({ dataset }) => `${dataset.centreX} ${dataset.centreY}`);
  await page.keyboard.press('Shift+F');
  const before = await centre();
  await goToTick(page, 600);
  await expect.poll(centre).not.toBe(before);
  await expect(page.getByRole('button', { name: 'Follow' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});

test('an edit in the past asks first, and the run is shared with it', async ({ app }) => {
  let { page } = app;
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await goToTick(page, 900);
  await goToTick(page, 300);
  await page.keyboard.press('ControlOrMeta+B');
  await selectSignal(app);
  await page.keyboard.press('Delete');
  await dialog(page, 'Start a new future?').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await expect(timeline).toHaveAttribute('aria-valuemax', '900');
  await app.menu('remove');
  await page.getByRole('button', { name: 'Start a new future' }).click();
  await expect(timeline).toHaveAttribute('aria-valuemax', '300');

  await goToTick(page, 1500);
  await app.menu('shareRun');
  const { text } = await exported(app, 'run.json', () =>
    page.getByRole('button', { name: 'Export JSON' }).click(),
  );
  const saved = parseRun(text);
  expect(saved).toMatchObject({ tick: 1500, edits: [{ tick: 300 }], bookmarks: [{ tick: 300 }] });
  const replay = new Timeline(saved.layout, saved);
  replay.seek(saved.tick);
  const { trains } = replay.world.totals();

  await app.menu('shareRun');
  await page.getByRole('button', { name: 'Save to library' }).click();
  await expect(page.getByText('Saved the run')).toBeVisible();
  page = await app.restart();
  await openCard(page, 'Library', 'City grid at tick 1500');
  await expectTick(page, 1500);
  await expect(page.getByRole('list', { name: 'Totals' })).toContainText(
    `${trains.arrivals} arrivals`,
  );
  await page.keyboard.press('PageUp');
  await expectTick(page, 300);
});

test('before the tick of an edit, the canvas and a clip say that the run lacks it', async ({
  app,
}) => {
  const { page } = app;
  const warning = /The map shows edits before the run has them.* from tick 300/;
  const canvas = page.getByRole('region', { name: 'Canvas' });
  await goToTick(page, 300);
  await selectSignal(app);
  await page.keyboard.press('Delete');
  await goToTick(page, 299);
  await expect(canvas).toContainText(warning);
  await goToTick(page, 300);
  await expect(canvas).not.toContainText(warning);

  await app.menu('showExport');
  const form = dialog(page, 'Export');
  await form.getByText('Clip', { exact: true }).click();
  await expect(form).toContainText('with its overlays');
  await expect(form).not.toContainText(warning);
  await form.getByLabel('From tick').fill('0');
  await expect(form).toContainText(warning);

  await page.keyboard.press('Escape');
  await (await openTab(page, 'Compare')).getByRole('button', { name: 'Compare' }).click();
  await expectTick(page, 0);
  await expect(canvas).toContainText(warning);
});

test('an earlier revision runs beside the layout, and both are charted', async ({ app }) => {
  const { page } = app;
  await app.menu('save');
  await expect(page.getByText('Saved to the library')).toBeVisible();
  const { entities } = JSON.parse((await exportJson(app)).text);
  await clickAt(
    page,
    entities.find(({ name }) => name === 'locomotive'),
  );
  await page.keyboard.press('Delete');
  await expect(page.getByRole('list', { name: 'Totals' })).toContainText('11 trains');

  const panel = await openTab(page, 'Compare');
  await panel.getByRole('radio', { name: 'Another revision' }).check();
  await panel.getByRole('button', { name: 'Compare' }).click();
  await expect(panel.getByRole('row', { name: 'Trains 11 12' })).toBeVisible();
  await page.keyboard.press('F7');
  await expect(panel).toContainText('No such decision in this tick');

  await goToTick(page, 1200);
  const charts = await openTab(page, 'Charts');
  await charts.getByRole('region', { name: 'Trains', exact: true }).locator('.u-over').click();
  await expect.poll(() => currentTick(page)).toBeLessThan(1200);
  const { text } = await exported(app, 'charts.csv', () =>
    charts.getByRole('button', { name: 'Export CSV' }).click(),
  );
  expect(text.match(/,1200,/g)).toHaveLength(2);
});

test('when the worker dies, the layout stays and the run can start again', async ({ app }) => {
  const { page } = app;
  await addBreakpoint(page, 'Arrival');
  const before = (await exportJson(app)).text;
  await app.inMain(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
    const { postMessage } = prototype;
    prototype.postMessage = function () {
      prototype.postMessage = postMessage;
      void this.terminate();
    };
  });
  await page.keyboard.press('.');
  await expect(page.getByText(/^The layout is safe. The simulation stopped/)).toBeVisible();
  expect((await exportJson(app)).text).toBe(before);

  await page.getByRole('button', { name: 'Restart the run' }).click();
  await page.getByLabel('Speed', { exact: true }).selectOption({ label: 'Max' });
  await playButton(page).click();
  await expect(page.getByText(/^Paused at tick .*: Arrival/)).toBeVisible();
});
