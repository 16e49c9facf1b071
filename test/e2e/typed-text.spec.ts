import { CanvasMouse } from './support/canvas-mouse';
import { openTab } from './support/debugging';
import { expect, test } from './support/fixtures';
import { dialog, expectSaved, exportJson } from './support/window';

// No test here presses Enter or Tab after typing.

const entitiesOf = async (app) => JSON.parse((await exportJson(app)).text).entities;
const stopNamesIn = (entities) => entities.flatMap(({ fields }) => fields?.station ?? []);

test.beforeEach(async ({ app: { page } }) => {
  const mouse = new CanvasMouse(page);
  await page.getByRole('button', { name: 'New empty layout' }).click();
  await mouse.zoomOutTo(8);
  await page.keyboard.press('3');
  await mouse.drag([-24, 11], [24, 11]);
});

test("a tool's options hold for the very next click", async ({ app }) => {
  const { page } = app;
  const mouse = new CanvasMouse(page);
  await page.keyboard.press('6');
  await page.getByLabel('Stop name').fill('Iron mine');
  await mouse.click([-11, 13]);
  await page.getByLabel('Stop name').fill('Smelter');
  await mouse.click([11, 13]);
  await page.keyboard.press('7');
  await page.getByLabel('Consist').fill('2-1');
  await mouse.click([5, 11]);

  const entities = await entitiesOf(app);
  const cars = entities.map(({ name }) => name).filter((name) => /locomotive|wagon/.test(name));
  expect({ stops: stopNamesIn(entities), cars }).toEqual({
    stops: ['Iron mine', 'Smelter'],
    cars: ['locomotive', 'locomotive', 'cargo-wagon'],
  });
});

test('a name goes into the layout that it was typed in, and not into a new one', async ({
  app,
}) => {
  const { page } = app;
  const mouse = new CanvasMouse(page);
  await page.getByLabel('Layout name').fill('First');
  await mouse.click([0, -10]);
  await page.keyboard.press('6');
  await mouse.click([11, 13]);
  await page.getByRole('button', { name: 'Select', exact: true }).click();
  await mouse.click([11, 13]);
  await page.getByLabel('Name', { exact: true }).fill('Furnaces');
  await page.keyboard.press('ControlOrMeta+N');
  await expect(page.getByLabel('Layout name')).toHaveValue('Untitled');
  expect(await entitiesOf(app)).toEqual([]);
  const first = JSON.parse(await app.request('libraryOpen', { id: 1 }));
  expect(stopNamesIn(first.entities)).toEqual(['Furnaces']);
  expect(await app.request('libraryList')).toMatchObject([{ name: 'First' }]);
});

test('a name is kept on quitting', async ({ app }) => {
  await app.page.getByLabel('Layout name').fill('Last words');
  await app.restart();
  expect(await app.request('libraryList')).toMatchObject([{ name: 'Last words' }]);
});

test('a description is kept on quitting', async ({ app }) => {
  await (await openTab(app.page, 'Scene')).getByLabel('Description').fill('Last words');
  await app.restart();
  expect(await app.request('libraryOpen', { id: 1 })).toContain('Last words');
});

test('the header does not call typed text saved', async ({ app: { page } }) => {
  await expectSaved(page);
  await page.getByLabel('Layout name').fill('Half a na');
  await expect(page.getByText('Editing…')).toBeVisible();
});

test('an export takes a name that is half typed', async ({ app: { page } }) => {
  await page.getByLabel('Layout name').fill('Half a na');
  await page.keyboard.press('ControlOrMeta+E');
  await expect(dialog(page, 'Export').getByLabel('Label')).toHaveValue('Half a na');
});

test("an export's label outlasts a change of tab", async ({ app }) => {
  const { page } = app;
  await app.menu('showExport');
  const label = dialog(page, 'Export').getByLabel('Label');
  await label.fill('My label');
  await page.getByText('Layout JSON', { exact: true }).click();
  await page.getByText('Blueprint string', { exact: true }).click();
  await expect(label).toHaveValue('My label');
});

test('Edit › Paste in a text field pastes text', async ({ app }) => {
  const name = app.page.getByLabel('Layout name');
  await name.fill('Last ');
  await app.setClipboard('words');
  await app.menu('paste');
  await expect(name).toHaveValue('Last words');
});
