import './surfaces.css';

import { Ellipsis } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { Button, type Icon } from './Button';

interface Item {
  label: string;
  icon?: Icon;
  disabled?: boolean;
  onSelect: () => void;
}

/** A button that discloses a list of less common actions. */
export function Menu({ label, items }: { label: string; items: Item[] }) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const close = () => {
    root.current?.querySelector('button')?.focus();
    setOpen(false);
  };
  return (
    <div
      ref={root}
      class="menu"
      onKeyDown={(event) => event.key === 'Escape' && close()}
      onFocusOut={({ relatedTarget }) => {
        if (relatedTarget instanceof Node && !root.current?.contains(relatedTarget)) setOpen(false);
      }}
    >
      <Button icon={Ellipsis} iconOnly aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </Button>
      {open && <div class="menu-backdrop" onClick={close} />}
      {open && (
        <div class="menu-items">
          {items.map((item) => (
            <Button
              key={item.label}
              variant="quiet"
              icon={item.icon}
              disabled={item.disabled}
              onClick={() => {
                close();
                item.onSelect();
              }}
            >
              {item.label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
