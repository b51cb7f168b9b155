import { Download, Pencil, Plus, Trash2, Upload } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { chooseFile } from '../../platform/files';
import { Button, Dialog, Menu, Select, TextField, toast } from '../../ui';
import { exportClasses } from '../files/transfer';
import { takeFile } from '../intake';
import { newClass, type SchoolClass } from '../model';
import { addClasses, allClasses, chooseClass, removeClass, titleOf, updateClass } from '../store';
import { t } from '../strings';

const MAX_TITLE_LENGTH = 60;

interface Naming {
  heading: string;
  title: string;
  save: (title: string) => void;
}

function NamingDialog({ naming, onClose }: { naming: Naming; onClose: () => void }) {
  const [title, setTitle] = useState(naming.title);
  const submit = (event: Event) => {
    event.preventDefault();
    naming.save(title.trim());
    onClose();
  };
  return (
    <Dialog title={naming.heading} onClose={onClose}>
      <form class="row end" onSubmit={submit}>
        <TextField
          class="grow"
          label={t.classTitle()}
          value={title}
          onChange={setTitle}
          maxLength={MAX_TITLE_LENGTH}
          autofocus
        />
        <Button type="submit" variant="primary">
          {t.save()}
        </Button>
      </form>
    </Dialog>
  );
}

export function ClassPicker({ group }: { group: SchoolClass }) {
  const [naming, setNaming] = useState<Naming>();
  const create = () =>
    setNaming({
      heading: t.newClass(),
      title: '',
      save: (title) => addClasses(newClass(title || t.newClass(), [])),
    });
  const rename = () =>
    setNaming({
      heading: t.rename(),
      title: titleOf(group),
      save: (title) => updateClass(group.id, () => ({ title })),
    });
  const remove = () => {
    removeClass(group.id);
    const restore = () => addClasses({ ...group, id: newClass('', []).id });
    toast(t.deleted(titleOf(group)), { label: t.undo(), run: restore });
  };
  const chooseExport = () => chooseFile('.json', (file) => void takeFile(file));

  return (
    <div class="class-picker">
      <Select
        class="grow"
        label={t.schoolClass()}
        hideLabel
        value={group.id}
        onChange={chooseClass}
        options={allClasses.value.map((one) => ({ value: one.id, label: titleOf(one) }))}
      />
      <Button icon={Plus} iconOnly onClick={create}>
        {t.newClass()}
      </Button>
      <Menu
        label={t.classActions()}
        items={[
          { label: t.rename(), icon: Pencil, onSelect: rename },
          { label: t.exportClasses(), icon: Download, onSelect: exportClasses },
          { label: t.importClasses(), icon: Upload, onSelect: chooseExport },
          { label: t.deleteClass(), icon: Trash2, onSelect: remove },
        ]}
      />
      {naming && <NamingDialog naming={naming} onClose={() => setNaming(undefined)} />}
    </div>
  );
}
