import { DownloadOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Modal, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { api } from './api.js';
import { useSay } from './language.js';
import { words } from './words.js';

/** A plain link would save the server's refusal as the file. `path` is under `/api/v1`. */
export function DownloadButton({ path, ...button }: ButtonProps & { path: string }): ReactNode {
  const say = useSay();
  const [modal, dialogue] = Modal.useModal();
  const download = useMutation({
    mutationFn: () => api.file(path),
    onSuccess(file) {
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement('a'), { href, download: file.name }).click();
      URL.revokeObjectURL(href);
    },
    onError: ({ message }) => void modal.error({ title: say(words.downloadFailed), content: message }),
  });
  return (
    <>
      <Button
        icon={<DownloadOutlined aria-hidden />}
        loading={download.isPending}
        onClick={() => download.mutate()}
        {...button}
      />
      {dialogue}
    </>
  );
}
