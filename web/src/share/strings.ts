import { defineStrings } from '../i18n/define';

export const t = defineStrings({
  share: ['Share', 'Поделиться'],
  link: ['Link', 'Ссылка'],
  copy: ['Copy', 'Копировать'],
  copied: ['Link copied', 'Ссылка скопирована'],
  whoCanRead: [
    'Nothing is uploaded: the link itself holds the data, so anyone who has it can read them.',
    'Ничего не отправляется на сервер: данные записаны в самой ссылке, и их увидит каждый, у кого она есть.',
  ],
  localFile: [
    'This page is a file on your device, so the link opens only here. Someone else can add the part from # onwards to the address of their own copy.',
    'Эта страница — файл на вашем устройстве, поэтому ссылка откроется только здесь. Другой человек может дописать её часть, начиная с #, к адресу своей копии.',
  ],
  tooLarge: [
    'This is too large for a link. Send it as a file instead.',
    'Это не поместится в ссылку. Отправьте файл.',
  ],
  mangled: [
    'This link is damaged or cut short. Ask for it again. Your own work is untouched.',
    'Ссылка повреждена или обрезана. Попросите прислать её ещё раз. Ваши данные не затронуты.',
  ],
  newer: [
    'This link was made by a newer version of sortes. Your own work is untouched.',
    'Эта ссылка создана в более новой версии sortes. Ваши данные не затронуты.',
  ],
  viewing: [
    'You are looking at a shared link. Your own work is untouched, and changes here are not saved.',
    'Вы открыли ссылку. Ваши данные не затронуты, а изменения здесь не сохраняются.',
  ],
  keep: ['Replace mine with this', 'Заменить мои данные'],
  replaced: ['Your work is replaced.', 'Ваши данные заменены.'],
  undo: ['Undo', 'Отменить'],
  back: ['Back to mine', 'Вернуться к моим'],
});
