test('recalls what was said', async () => {
  const { openMemory } = await import('@verbatim-memory/core');
  const memory = openMemory({ database: ':memory:' });
  const ada = memory.scope({ userId: 'ada' });
  await ada.remember({ role: 'user', content: 'We deploy from main only.' });
  expect((await ada.recall('Where do we deploy from?')).text).toContain('main only');
  await memory.close();
});
