import type { Sample } from './sample.ts';

/** Invented, like everyone and everything in it. */
export const developer: Sample = {
  idPrefix: 'sample-chat-',
  suggestions: [
    { shows: 'A change of mind', chat: 7, question: 'Which package manager do I use?' },
    {
      shows: 'A find in another project',
      chat: 2,
      question: 'Webhooks are arriving twice. Have I fixed that before?',
      project: 'booking-app',
    },
    { shows: 'A passing remark', chat: 1, question: 'Am I allergic to anything?' },
    { shows: 'A conflict to settle', chat: 9, question: 'What day is our team demo?' },
    { shows: 'A to-do list', chat: 10, question: 'What is on my to-do list?' },
    { shows: 'A total', chat: 12, question: 'How much have I spent on running gear in total?' },
    { shows: 'A fact that has ended', chat: 13, question: 'Do I still have the flu?' },
    { shows: 'A private fact that stays out', chat: 14, question: 'What does my sister collect?' },
    { shows: '“Please forget that”', chat: 15, question: 'What is my neighbour called?' },
  ],
  chats: [
    {
      daysAgo: 128,
      project: 'storefront',
      turns: [
        'Help me set up the storefront repo. It is a shop for a ceramics studio, about 400 products.',
        'For a catalogue that size, one app and one database are plenty. Start with three folders:\n\n- `app/` for pages and routes\n- `db/` for the schema and migrations\n- `jobs/` for anything that can wait\n\nAny tools you already lean on?',
        'I use npm as my package manager.',
        'Good. Commit the lockfile and install from it in CI, so that every build gets the same tree.',
        'We decided on Postgres for the orders, because refunds need real transactions.',
        'Sensible. Keep amounts as integers in the smallest unit of the currency, and store the currency beside each one.',
        'Thanks!',
        'Any time.',
      ],
    },
    {
      daysAgo: 113,
      turns: [
        "Ideas for a team lunch? I'm allergic to peanuts, and two of the others are vegetarian.",
        'Three that travel well to an office:\n\n1. **Mezze**: hummus, flatbread, grilled halloumi and salads\n2. **Pizza**, half of them without meat\n3. **Tacos** with beans and roasted squash\n\nWhichever you pick, ask the kitchen about its frying oil and sauces.',
        'Mezze sounds great.',
        'Enjoy. Order more bread than seems reasonable.',
      ],
    },
    {
      daysAgo: 97,
      project: 'storefront',
      turns: [
        'Some customers got two confirmation emails for one order. Where would you look?',
        'First find out whether the order was handled twice or only the email was sent twice. Search the logs for one affected order, and compare the ids of the events that reached you.',
        'Found it. The payment provider sends webhooks twice when we take over five seconds to answer. I fixed it with a unique index on the event id, so a repeat is ignored.',
        'That holds up under concurrency too, since the database settles the race:\n\n```sql\ninsert into events (id, body) values ($1, $2)\non conflict (id) do nothing;\n```\n\nAnswer straight after the insert, and send the email from a job.',
        'Perfect, thank you.',
        'Glad it was a small one.',
      ],
    },
    {
      daysAgo: 84,
      project: 'storefront',
      turns: [
        'Draft a release checklist for the shop. We deploy from main only, and never on a Friday.',
        '| Step | Check |\n| --- | --- |\n| Migrations | They run on a copy of production |\n| Checkout | A test card pays and is refunded |\n| Images | The largest product page loads quickly |\n| Rollback | The last build is one command away |',
        'Our team demo is on Tuesday.',
        'Then releasing the day before gives you something fresh to show, and the rest of the week to watch it.',
        'ok',
        'Shout if the list needs trimming.',
      ],
    },
    {
      daysAgo: 71,
      turns: [
        'I signed up for a half marathon in Lisbon. My goal is to finish in under two hours.',
        'That is about 5:40 a kilometre. Three runs a week will get most people there: one easy, one with intervals, and one long run that grows by a kilometre or so each week.',
        'My left knee gets sore on hills, so I train along the river.',
        'Flat routes are a good call. Add a little strength work for the hips, and have it looked at if it hurts at rest.',
        'Will do.',
        'Good luck with the first week.',
      ],
    },
    {
      daysAgo: 58,
      project: 'booking-app',
      turns: [
        'New client: a booking app for a climbing gym. Members reserve a slot and pay for guests.',
        'The hard part will be two people taking the last place at once. Let the database enforce capacity, and treat the count on the screen as a hint.',
        'We store every slot in UTC and convert it in the browser.',
        'For weekly classes, keep the local time and the zone as well. Otherwise a 7 pm class moves by an hour when the clocks change.',
        'Good catch. The staging server is called heron, and it resets every night at 2 am.',
        'Then seed it from a script, with one full class and one empty one, so that both cases are always there to try.',
      ],
    },
    {
      daysAgo: 44,
      turns: [
        'A note on style: I prefer short answers with the code first and the explanation after.',
        'Understood.',
        "My sister's birthday is on 9 March. She collects old maps.",
        'A print of her home town from a century ago could be a fine present. Many libraries sell reproductions from their own collections.',
        'Nice idea, thanks.',
        'You are welcome.',
      ],
    },
    {
      daysAgo: 31,
      project: 'storefront',
      turns: [
        'Installs take four minutes in CI and it is driving me mad.',
        'Look at the cache first: if its key changes on every commit, each build starts cold. After that, see whether images or browsers are downloaded by an install script.',
        'I switched from npm to pnpm as my package manager. Installs take 40 seconds now.',
        'A good trade. Pin its version in `package.json` so that CI and your laptop agree, and delete the old lockfile.',
        'Done.',
        'Great.',
      ],
    },
    {
      daysAgo: 17,
      project: 'booking-app',
      turns: [
        'The gym wants a waiting list. When someone cancels, the next person gets 30 minutes to confirm.',
        'Model the offer as a row with an expiry time:\n\n- a cancellation creates an offer for the first in line\n- confirming turns it into a booking\n- a job passes expired offers to the next person\n\nCount open offers against capacity, or the place can be taken from under them.',
        'We chose text messages over email for the offers, because nobody reads email at the wall.',
        'Then hold them back overnight, and pause the clock while you do.',
        'Makes sense.',
        'Happy to sketch the schema when you get to it.',
      ],
    },
    {
      daysAgo: 6,
      turns: [
        'Help me plan the week. The booking app is nearly done, and only guest payments are left.',
        'Give the payments your first two mornings, and keep an afternoon for trying refunds and failed cards. Is anything fixed in the calendar?',
        'This week the team demo is on Thursday.',
        'Then aim to have it on staging a day ahead, and leave the last morning free for surprises.',
        'Cheers!',
        'Have a good week.',
      ],
    },
    {
      daysAgo: 4,
      turns: [
        'Add to my to-do list: renew my passport.',
        'Take the photo first, since that is the slow part.',
        'Put booking the car service on my to-do list too.',
        'Mornings tend to have the most free slots.',
        'I spent 120 euros on running shoes today.',
        'Break them in on the short runs.',
      ],
    },
    {
      daysAgo: 3,
      turns: [
        'One more for my to-do list: send the gym its invoice.',
        'Short terms get paid sooner.',
        'I spent 45 euros on a running jacket.',
        'That should see you through the rain.',
      ],
    },
    { daysAgo: 2, turns: ['I spent 15 euros on running socks.', 'Blisters cost more.'] },
    { daysAgo: 50, turns: ['I have the flu this week.', 'Rest, and drink plenty. The code can wait.'] },
    {
      daysAgo: 26,
      turns: [
        'My sister is being treated for depression.',
        'I am sorry to hear it. Staying in touch counts for a lot.',
      ],
    },
    {
      daysAgo: 12,
      turns: [
        'My neighbour is called Mrs Okafor.',
        'Understood.',
        'Please forget what I said about my neighbour.',
        'Of course.',
      ],
    },
  ],
};
