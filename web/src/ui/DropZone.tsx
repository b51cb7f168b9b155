import './surfaces.css';

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { classes } from './classes';

interface Props {
  /** Shown while a file is held over the area. */
  label: string;
  onFile: (file: File) => void;
  class?: string;
  children: ComponentChildren;
}

export function DropZone({ label, onFile, children, ...rest }: Props) {
  const [over, setOver] = useState(false);
  const hover = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  };
  const drop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    setOver(false);
    if (!file) return;
    event.preventDefault();
    onFile(file);
  };
  return (
    <div class={classes('drop-zone', rest.class)} onDragOver={hover} onDrop={drop}>
      {children}
      {over && (
        <div class="drop-target" onDragLeave={() => setOver(false)}>
          {label}
        </div>
      )}
    </div>
  );
}
