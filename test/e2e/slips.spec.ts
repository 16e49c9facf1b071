import { blueprint, encode, railsSouth } from '../support/blueprints';
import { expect, test } from './support/fixtures';
import { dialog, exportJson, importFile, paste } from './support/window';

// Double clicks and changes of mind, after which the header and the messages must stay true.

const [NORTH, SOUTH] = ['North', 'South'].map((label) =>
  encode(blueprint(railsSouth(3), { label })),
);

test.beforeEach(async ({ app }) => {
  await paste(app, NORTH);
  await expect(app.page.getByLabel('Layout name')).toHaveValue('North');
  await app.page.keyboard.press('Escape');
});

/** The second half comes once the first has had its effect, as on a fast machine. */
async function slowDoubleClick(button, waitForEffect) {
  await button.click();
  await waitForEffect();
  await button.page().mouse.down({ clickCount: 2 });
  await button.page().mouse.up({ clickCount: 2 });
}

async function libraryCards(app) {
  await app.menu('save');
  await app.menu('showLibrary');
  const cards = dialog(app.page, 'Library').getByRole('group');
  await expect(cards).toHaveCount(1);
  return cards;
}

/** Asked after an export, which gives a wrong second action the time to happen. */
async function entriesInLibrary(app) {
  await app.page.keyboard.press('Escape');
  await exportJson(app);
  return (await app.request('libraryList')).filter(({ trashed }) => !trashed).length;
}

test('a double click on a card of the paste picker builds nothing', async ({ app }) => {
  const { page } = app;
  await app.setClipboard(`${NORTH}\n${SOUTH}`);
  await page.keyboard.press('ControlOrMeta+V');
  await slowDoubleClick(page.getByRole('button', { name: 'South' }), () =>
    page.waitForFunction(() => !document.querySelector('[role=dialog]')),
  );
  expect(JSON.parse((await exportJson(app)).text).entities).toHaveLength(3);
});

test('a double click on Duplicate makes one copy', async ({ app }) => {
  const cards = await libraryCards(app);
  await cards.getByRole('button', { name: 'Duplicate' }).dblclick();
  await expect(cards).not.toHaveCount(1);
  expect(await entriesInLibrary(app)).toBe(2);
});

test('a double click on Move to trash trashes one layout', async ({ app }) => {
  const cards = await libraryCards(app);
  await cards.getByRole('button', { name: 'Duplicate' }).click();
  await expect(cards).toHaveCount(2);
  const trash = cards.first().getByRole('button', { name: 'Move to trash' });
  await slowDoubleClick(trash, () => expect(cards).toHaveCount(1));
  expect(await entriesInLibrary(app)).toBe(1);
});

test('the header says that the open layout is in the trash', async ({ app }) => {
  await (await libraryCards(app)).getByRole('button', { name: 'Move to trash' }).click();
  await expect(app.page.getByText('In the trash', { exact: true })).toBeVisible();
});

test('undo leaves a name that was given in the library', async ({ app }) => {
  const { page } = app;
  const cards = await libraryCards(app);
  await cards.getByRole('button', { name: 'Rename' }).click();
  await page.keyboard.type('Renamed\n');
  await expect(cards).toContainText(['Renamed']);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+Z');
  expect((await exportJson(app)).text).toContain('Renamed');
});

test('the message about a bad file goes when the corrected one opens', async ({ app }) => {
  const { page } = app;
  await importFile(app, 'a.txt', 'nonsense');
  await expect(page.getByText('Cannot open a.txt')).toBeVisible();
  await importFile(app, 'a.txt', SOUTH);
  await expect(page.getByLabel('Layout name')).toHaveValue('South');
  expect(await page.getByText('Cannot open a.txt').count()).toBe(0);
});
