import { at, blueprint, encode, railsSouth } from '../support/blueprints';
import { CanvasMouse } from './support/canvas-mouse';
import { expectTick, goToTick, openTab } from './support/debugging';
import { expect, test } from './support/fixtures';
import { dialog, importFile, openCard, toScreen } from './support/window';

const COMMAND_MODIFIER = process.platform === 'darwin' ? 4 : 2;

const totals = (page) => page.getByRole('list', { name: 'Totals' });
const origin = (page) => toScreen(page, { x: 0, y: 0 });

/** Playwright knows only the US layout. `code` is the key's position, and `key` what it types. */
async function pressAt(page, code, key, { modifiers = 0, whileHeld = async () => {} } = {}) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code, key, modifiers });
  await whileHeld();
  await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key, modifiers });
  await session.detach();
}

test.beforeEach(async ({ app: { page } }) => {
  await openCard(page, 'Examples', 'City grid');
  await expect(totals(page)).toContainText('12 trains');
});

test('a Russian keyboard selects all and undoes', async ({ app: { page } }) => {
  await pressAt(page, 'KeyA', 'ф', { modifiers: COMMAND_MODIFIER });
  await page.keyboard.press('Delete');
  await expect(page.getByText('12 trains')).toHaveCount(0);
  await pressAt(page, 'KeyZ', 'я', { modifiers: COMMAND_MODIFIER });
  await expect(totals(page)).toContainText('12 trains');
});

test('a French keyboard takes a tool by its digit, and pans without dropping it', async ({
  app: { page },
}) => {
  await pressAt(page, 'Digit6', '-');
  await expect(page.getByLabel('Stop name')).toBeVisible();
  const { x } = await origin(page);
  const whileHeld = () => expect.poll(async () => (await origin(page)).x).toBeGreaterThan(x);
  await pressAt(page, 'KeyA', 'q', { whileHeld });
  await expect(page.getByLabel('Stop name')).toBeVisible();
});

test('a Colemak keyboard pans down, and rotates nothing', async ({ app: { page } }) => {
  await page.keyboard.press('ControlOrMeta+A');
  const { y } = await origin(page);
  const whileHeld = () => expect.poll(async () => (await origin(page)).y).toBeLessThan(y);
  await pressAt(page, 'KeyS', 'r', { whileHeld });
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('Backspace removes the selection', async ({ app: { page } }) => {
  for (const key of ['ControlOrMeta+A', 'Backspace']) await page.keyboard.press(key);
  await expect(page.getByText('12 trains')).toHaveCount(0);
});

test('a swipe on a trackpad pans', async ({ app: { page } }) => {
  const { x } = await origin(page);
  await page.getByTestId('canvas').hover();
  await page.mouse.wheel(30, 0);
  await expect.poll(async () => x - (await origin(page)).x).toBeCloseTo(30, 0);
});

test('a drag with Alt pans', async ({ app: { page } }) => {
  const { x, scale } = await origin(page);
  await page.keyboard.down('Alt');
  await new CanvasMouse(page).drag([100, 100], [100 + 30 / scale, 100]);
  await page.keyboard.up('Alt');
  await expect.poll(async () => Math.abs(x + 30 - (await origin(page)).x)).toBeLessThan(2);
});

test('Home resets the run, and leaves a clicked tab in front', async ({ app: { page } }) => {
  await goToTick(page, 5);
  await openTab(page, 'Breakpoints');
  await page.keyboard.press('Home');
  await expectTick(page, 0);
  await expect(page.getByLabel('Break on')).toBeVisible();
});

test('an import closes the Keys dialog, and Esc the More menu', async ({ app }) => {
  const { page } = app;
  const mixed = blueprint([...railsSouth(3), at('roboport', 10, 10)], { label: 'Mixed' });
  await app.menu('showKeys');
  await expect(dialog(page, 'Keys')).toBeVisible();
  await importFile(app, 'mixed.txt', encode(mixed));
  await expect(dialog(page, 'Keys')).toBeHidden();
  await dialog(page, 'Import report').getByRole('button', { name: 'Done' }).click();
  const overlays = page.getByRole('group', { name: 'Overlays' }).getByRole('button');
  const more = overlays.filter({ hasText: 'More' });
  await expect(more).toBeVisible();
  const folded = await overlays.count();
  await more.click();
  await expect(overlays).not.toHaveCount(folded);
  await page.keyboard.press('Escape');
  await expect(overlays).toHaveCount(folded);
});

test('a key is rebound, remembered and reset', async ({ app }) => {
  let { page } = app;
  const accelerator = () =>
    app.inMain(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('stepForward').accelerator);
  const rebind = async (key) => {
    await page.getByRole('button', { name: /^Key of One tick forwards/ }).click();
    await page.keyboard.press(key);
  };
  await app.menu('showKeys');
  await rebind('g');
  await expect(page.getByText('Also the key of “Grid lines”')).toBeVisible();
  await rebind('F2');
  await expect(page.getByText('Also the key of')).toHaveCount(0);

  page = await app.restart();
  await expect(totals(page)).toContainText('12 trains');
  expect(await accelerator()).toBe('F2');
  for (const key of ['.', 'F2']) await page.keyboard.press(key);
  await expectTick(page, 1);
  await expect(page.getByTitle('One tick forwards (F2)')).toBeVisible();

  await app.menu('showKeys');
  await page.getByRole('button', { name: 'Reset all' }).click();
  await expect.poll(accelerator).toBe('.');
});
