/**
 * Fields in which a person or a project mostly has one thing at a time. Each has its names, then a few examples.
 * The examples only place the field among the word vectors: any word that lies near them belongs to it.
 */
type Field = readonly [names: string, examples: string];

/** What someone is seen to use, they have chosen. */
export const PRODUCT_FIELDS: readonly Field[] = [
  ['car', 'toyota ford volkswagen'],
  ['phone', 'iphone pixel android'],
  ['laptop computer', 'macbook thinkpad dell'],
  ['watch', 'fitbit garmin'],
  ['camera', 'canon nikon sony'],
  ['console', 'xbox playstation nintendo'],
  ['bank', 'barclays hsbc monzo'],
  ['music', 'spotify deezer'],
  ['browser', 'firefox chrome safari'],
  ['os', 'ubuntu windows macos'],
  ['editor ide', 'vim emacs vscode intellij'],
  ['shell', 'bash zsh'],
  ['package', 'npm yarn bun pip'],
  ['language', 'python java rust typescript'],
  ['frontend', 'react vue angular'],
  ['backend framework', 'django rails laravel'],
  ['css styling', 'tailwind sass bootstrap'],
  ['bundler', 'webpack vite rollup'],
  ['linter formatter', 'eslint prettier ruff'],
  ['test', 'jest pytest cypress'],
  ['database db', 'postgres mysql mongodb'],
  ['orm', 'prisma sequelize sqlalchemy'],
  ['queue broker', 'kafka rabbitmq'],
  ['proxy', 'nginx apache caddy'],
  ['cloud hosting', 'aws azure heroku netlify'],
  ['repository', 'github gitlab bitbucket'],
  ['ci', 'jenkins circleci travis'],
  ['monitoring', 'datadog sentry grafana'],
  ['auth login', 'okta auth0 keycloak'],
  ['mail', 'sendgrid mailchimp gmail'],
  ['cms', 'wordpress shopify squarespace'],
  ['api', 'graphql grpc'],
  ['payment', 'stripe paypal'],
  ['chat', 'slack discord zoom'],
  ['tracker', 'jira trello asana'],
  ['note', 'notion evernote obsidian'],
  ['design', 'figma photoshop'],
];

export const FIELDS: readonly Field[] = [
  ...PRODUCT_FIELDS,
  ['city town', 'leeds bristol lyon berlin denver boston osaka'],
  ['country', 'portugal greece canada japan kenya'],
  ['language', 'french spanish english'],
  ['job profession', 'nurse teacher accountant engineer retired'],
  ['commute', 'bus train cycle'],
  ['colour', 'blue green yellow white'],
  ['diet', 'vegan vegetarian keto'],
  ['status', 'single married engaged divorced'],
];

/** Places what bears on health and safety in the same way. */
export const HEALTH_EXAMPLES: readonly string[] = [
  'allergy allergic intolerant',
  'asthma diabetes epilepsy disease',
  'medication insulin antibiotics sertraline',
];
