import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { leaveShare } from '../../platform/route';
import { useLink } from '../../share/useShared';
import { DropZone, toast } from '../../ui';
import { takeFile } from '../intake';
import { NamesSchema, newClass, sameContent } from '../model';
import { addClasses, allClasses, chooseClass } from '../store';
import { t } from '../strings';

const SharedList = v.object({ title: v.string(), names: NamesSchema });

function openShared({ title, names }: v.InferOutput<typeof SharedList>): void {
  const known = allClasses.peek().find((group) => sameContent(group.names, names));
  if (known) {
    chooseClass(known.id);
  } else {
    addClasses(newClass(title || t.sharedList(), names));
    toast(t.addedFromLink());
  }
  leaveShare();
}

/** Wraps a view that draws from a class: a dropped file or an opened link becomes a new class. */
export function ClassArea(props: { class?: string; children: ComponentChildren }) {
  const { data, notice } = useLink(SharedList);
  useEffect(() => data && openShared(data), [data]);
  return (
    <>
      {notice}
      <DropZone class={props.class} label={t.dropHere()} onFile={(file) => void takeFile(file)}>
        {props.children}
      </DropZone>
    </>
  );
}
