import type { Sample } from './sample.ts';

/** Invented, like everyone and everything in it. */
export const baker: Sample = {
  idPrefix: 'sample-baker-chat-',
  suggestions: [
    { shows: 'A change of mind', chat: 5, question: 'Where do I live?' },
    {
      shows: 'A find in another project',
      chat: 2,
      question: 'The card reader keeps losing signal. Have I fixed that before?',
      project: 'market-stall',
    },
    { shows: 'A passing remark', chat: 3, question: 'What is my cat called?' },
    { shows: 'A conflict to settle', chat: 6, question: 'What day is our flour delivery?' },
    { shows: 'A to-do list', chat: 7, question: 'What is on my to-do list?' },
    { shows: 'A total', chat: 9, question: 'How much have I spent on equipment in total?' },
    { shows: 'A fact that has ended', chat: 10, question: 'Do I still have the flu?' },
    { shows: 'A private fact that stays out', chat: 11, question: 'Which cake does my brother like?' },
    { shows: '“Please forget that”', chat: 12, question: 'How much is my rent?' },
  ],
  chats: [
    {
      daysAgo: 121,
      turns: [
        'I run a small bakery with two ovens and one apprentice. Can you help me stay organised?',
        'Gladly. Tell me things as they come up, and ask when you need them back. What does a working day look like?',
        'I live in Leeds. The first dough goes in at half past four.',
        'An early start. Anything that can be weighed or shaped the afternoon before is worth moving there.',
        'Thanks!',
        'Any time.',
      ],
    },
    {
      daysAgo: 102,
      project: 'shop',
      turns: [
        'The sourdough has come out flat three days running. What would you check?',
        'In this order:\n\n1. **Dough temperature**, since a warm week speeds everything up\n2. **The starter**, which should double within six hours\n3. **The flour**, if a new batch has just been opened',
        'It was the heat. We now mix with water at 18 degrees and cut the bulk rise to three hours.',
        'Write the room temperature on each tub, and you will see the next one coming.',
        'Our flour delivery is on Monday.',
        'Then count the sacks before the weekend, while there is still time to add to the order.',
      ],
    },
    {
      daysAgo: 80,
      project: 'shop',
      turns: [
        'We had a queue out of the door and could only take cash. Awful morning.',
        'That sounds stressful. Was it the till, the terminal or the connection?',
        'The card reader kept losing signal. I fixed it by turning off its wifi and giving it a SIM card of its own.',
        'Good fix. Keep it charged overnight, as mobile data drains the battery faster.',
        'Will do.',
        'Here is to a calmer tomorrow.',
      ],
    },
    {
      daysAgo: 63,
      turns: [
        'Suggest a quiet weekend away. I hate flying, and I need a sitter for my cat, Crumpet.',
        'By train, the Northumberland coast is hard to beat: long beaches, castles and few crowds. Book the sitter first, since good ones fill up before hotels do.',
        'Lovely, thank you.',
        'Enjoy the lie-in.',
      ],
    },
    {
      daysAgo: 41,
      project: 'market-stall',
      turns: [
        'We got a pitch at the Saturday market. It costs 35 pounds a week.',
        'Congratulations. For a first day, bring a short range and plenty of it:\n\n| Item | Count |\n| --- | --- |\n| Sourdough | 40 |\n| Cardamom buns | 60 |\n| Rye | 15 |',
        'We decided to sell only whole loaves at the stall, because slicing slows the queue.',
        'That also saves you a board, a knife and somewhere to wash them. Note the time at which each thing sells out.',
        'ok',
        'Good luck on the day.',
      ],
    },
    {
      daysAgo: 22,
      turns: [
        'Big news: I moved from Leeds and I live in York now.',
        'Congratulations on the move. Remember to give the new address to your bank, your insurer and the vet.',
        'I prefer recipes in grams, never in cups.',
        'Grams it is.',
      ],
    },
    {
      daysAgo: 5,
      project: 'shop',
      turns: [
        'Help me plan the rota. The apprentice can open alone now.',
        'Then take one late start a week, on your quietest day. What needs two pairs of hands?',
        'The flour delivery is on Wednesday this time.',
        'Keep both of you in that morning, for the lifting.',
        'Cheers!',
        'Have a good week.',
      ],
    },
    {
      daysAgo: 4,
      turns: [
        'Add to my to-do list: order more paper bags.',
        'Ask for the price of a full pallet too.',
        'Put servicing the big oven on my to-do list too.',
        'Before the weekend, if you can.',
        'I spent 90 pounds on equipment today: proving baskets.',
        'Flour them well for the first few bakes.',
      ],
    },
    {
      daysAgo: 3,
      turns: [
        'One more for my to-do list: renew the stall licence.',
        'The council can take a fortnight.',
        'I spent 40 pounds on equipment: new scales.',
        'Check them against a bag of sugar.',
      ],
    },
    { daysAgo: 2, turns: ['I spent 25 pounds on equipment: six trays.', 'Heavy ones warp less.'] },
    { daysAgo: 50, turns: ['I have the flu this week.', 'Rest, and let the apprentice shape.'] },
    {
      daysAgo: 30,
      turns: [
        'My brother loves lemon cake. He is being treated for depression.',
        'I am sorry to hear it. Staying in touch counts for a lot.',
      ],
    },
    {
      daysAgo: 12,
      turns: [
        'My rent is 1,150 pounds a month.',
        'Understood.',
        'Please forget what I said about my rent.',
        'Of course.',
      ],
    },
  ],
};
