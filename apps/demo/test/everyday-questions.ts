// Model-written. The responder's thresholds were chosen on `tuning`, so only `heldOut` measures it.
export interface QuestionSet {
  /** What was said, and a later question that it answers. */
  facts: [fact: string, question: string][];
  /** Questions that none of the set's facts answers. */
  unknown: string[];
}

export const tuning: QuestionSet = {
  facts: [
    ['I live in Lisbon.', 'Where am I based?'],
    ['I work as a dental hygienist.', 'What do I do for a living?'],
    ['I drive a ten-year-old Skoda.', 'what car have I got'],
    ["My wife's name is Hannah.", 'Who am I married to?'],
    ["I can't stand coriander.", 'Which herb do I hate?'],
    ['We have a beagle called Otto.', "What's my dog's name?"],
    ['I was born on 14 February 1988.', 'When is my birthday?'],
    ['I play the cello in an amateur orchestra.', 'Which instrument can I play?'],
    ['i take 50mg of sertraline every morning', 'What medication am I on?'],
    ['I studied geology at Durham.', 'Where did I go to university?'],
    ["I'm a lifelong Arsenal fan.", 'Which football team do I support?'],
    ['My rent is 950 a month.', 'How much do I pay for my flat?'],
    ['I speak Polish and a bit of German.', 'Remind me which languages I know'],
    ["I've been vegan since 2019.", 'Do I eat meat?'],
    ['Our twins just turned six.', 'How old are my kids?'],
    ['My manager is called Deepak.', "Who's my boss?"],
    ['I usually get up at half past five.', 'What time do I wake?'],
    ['The spare key is under the blue flowerpot.', 'Where did I leave the spare key?'],
    ['I wear size 43 trainers.', "What's my shoe size?"],
    ["I'm terrified of spiders.", 'What am I scared of?'],
  ],
  unknown: [
    'What is my blood type?',
    'Who is my dentist?',
    'What is my favourite film?',
    'Which bank am I with?',
    "What's my brother called?",
    'When does my passport expire?',
    'How tall am I?',
    'what phone do I have',
    'Where did I go on holiday last year?',
    'What is the capital of Peru?',
  ],
};

export const heldOut: QuestionSet = {
  facts: [
    ['I moved to Glasgow two years ago.', 'Which city do I call home?'],
    ["I'm a bus driver.", "What's my job?"],
    ['I cycle to the office most days.', 'How do I commute?'],
    ['My boyfriend is called Mateo.', 'Who am I dating?'],
    ['Peanuts bring me out in a rash.', 'Do I have any allergies?'],
    ['We adopted a tabby named Pickle.', 'Do I have any pets?'],
    ["I'm 52.", 'How old am I?'],
    ['I spend most weekends rock climbing.', 'What are my hobbies?'],
    ['i was diagnosed with asthma as a child', 'what health conditions do i have'],
    ['I grew up in a village near Cork.', 'Where am I from?'],
    ['Nothing beats a good Thai green curry for me.', "What's my favourite food?"],
    ['I earn 38k a year.', 'What is my salary?'],
    ["I'm learning Japanese on Duolingo.", 'Which language am I studying?'],
    ['I take my coffee black, no sugar.', 'How do I like my coffee?'],
    ['My mum lives in a care home in Bath.', 'Where is my mother?'],
    ['My laptop is a ThinkPad running Fedora.', 'Tell me what computer I use'],
    ['We got married on 3 June 2017.', 'When is our anniversary?'],
    ["I'm reading Middlemarch at the moment.", 'Which book am I on?'],
    ['The wifi password is marmalade42.', 'How do I get on the wifi?'],
    ['Call me Jo.', "What's my name?"],
  ],
  unknown: [
    'What is my shoe size?',
    'Who is my landlord?',
    'Which football team do I support?',
    'What car do I drive?',
    "What's my sister's name?",
    'When is my next dentist appointment?',
    'which instrument do i play',
    'What is my favourite colour?',
    'Where did I go to school?',
    'Who wrote Moby Dick?',
  ],
};
