import type { ComponentProps, ReactNode } from 'react';

const PATHS = {
  plus: 'M10 4v12M4 10h12',
  close: 'M5 5l10 10M15 5L5 15',
  menu: 'M3 5h14M3 10h14M3 15h14',
  send: 'M10 16V4M5 9l5-5 5 5',
  stop: 'M6 6h8v8H6z',
  layers: 'M10 3l7 4-7 4-7-4zM3 12l7 4 7-4',
  search: 'M14 9A5 5 0 1 1 4 9a5 5 0 0 1 10 0M13 13l4 4',
  person: 'M13 7a3 3 0 1 1-6 0 3 3 0 0 1 6 0M4 17c.5-3 3-4.5 6-4.5s5.5 1.5 6 4.5',
  pin: 'M7 3h6M8 3v5l-2.5 4h9L12 8V3M10 12v5',
  chat: 'M3.5 4h13v9H9l-3.5 3v-3h-2z',
  trash: 'M4 6h12M8 6V4h4v2M5.5 6l.5 10h8l.5-10',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({
  icon,
  label,
  ...rest
}: { icon: IconName; label: string } & ComponentProps<'button'>): ReactNode {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
