import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';

interface SearchBoxProps {
  label: string;
  placeholder?: string;
  maxLength: number;
  value: string;
  onChange(value: string): void;
}

export function SearchBox({ label, placeholder = label, onChange, ...rest }: SearchBoxProps): ReactNode {
  return (
    <label className="search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        onChange={({ target }) => onChange(target.value)}
        {...rest}
      />
    </label>
  );
}
