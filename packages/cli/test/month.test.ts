import { expect, onTestFinished, test, vi } from 'vitest';
import { withHooksInProcess } from './hooks-in-process.ts';
import { HOSTS, startHostChat } from './host-chats.ts';
import { sandbox } from './run-cli.ts';

const LEASE = 'While I was in the router settings I changed the DHCP lease time from 24 hours to 2 hours.';
const ORDERS = [
  'run the tests',
  'fix the lint errors',
  'commit that and push',
  'rename this variable to total',
  'show me the diff',
  'restart the dev server',
  'add a log line here',
  'open the config file',
];

/** The day of March, the project, and what was said there that should last. */
const MONTH = [
  [2, 'shop', ['I prefer npm for installing packages.', 'I always want commit messages in the imperative mood.']],
  [3, 'shop', ['We decided to use Postgres for the orders database.']],
  [5, 'homelab', ['My Raspberry Pi runs Debian and mounts the media share over NFS.']],
  [6, 'shop', ['We use Jest for the unit tests.']],
  [9, 'router', ['The guest network is on VLAN 20.']],
  [11, 'shop', []],
  [13, 'shop', ['I switched from npm to pnpm for installing packages.']],
  [17, 'homelab', ['Backups of the photo library go to Backblaze every night.']],
  [20, 'router', [LEASE]],
  [23, 'shop', ['We moved from Jest to Vitest for the unit tests.']],
  [26, 'homelab', []],
  [30, 'shop', ['Never add a dependency without asking me first.']],
];

test.each(HOSTS)('a month in three projects, through the events of %s alone', async (host) => {
  const box = withHooksInProcess(sandbox());
  onTestFinished(() => vi.useRealTimers());
  function startDay(day, project) {
    const now = new Date(Date.UTC(2026, 2, day, 9));
    // Some hosts' messages are dated by the hook's own clock, which must run on between hooks.
    vi.useFakeTimers({ now, toFake: ['Date'], shouldAdvanceTime: true, advanceTimeDelta: 1 });
    return startHostChat(box, host, { project, start: now.toISOString() });
  }

  for (const [index, [day, project, remarks]] of MONTH.entries()) {
    const chat = startDay(day, project);
    await chat.start();
    for (const prompt of [...remarks, ORDERS[index % ORDERS.length]]) {
      await chat.exchange(prompt, remarks.includes(prompt) ? 'Understood.' : 'Done.');
    }
  }

  const brief = await startDay(31, 'shop').start();
  for (const current of ['to pnpm', 'to Vitest', 'imperative mood', 'Postgres', 'Never add a dependency']) {
    expect(brief).toContain(current);
  }
  expect(brief).not.toContain('I prefer npm');
  expect(brief).not.toContain('We use Jest');

  const homelab = startDay(31, 'homelab');
  await homelab.start();
  const recalled = await homelab.ask('my Pi loses the NAS every two hours');
  expect(recalled).toMatch(/\[2026-03-20 Fri\]\n.*router-[\da-f]{6}.*DHCP lease time from 24 hours to 2 hours/);

  const { messages } = await box.json(['list', '--until', '2026-03-31']);
  expect(messages.map(({ content }) => content)).toEqual(MONTH.flatMap(([, , remarks]) => remarks));
});
