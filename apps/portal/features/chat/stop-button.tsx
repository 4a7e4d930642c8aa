import { BorderOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import { stoppedRunsSchema } from '#contracts';
import { api } from '../../shared/api.js';
import { useConversation } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import { conversationPath } from './conversations.js';

const STOP = { zh: '停止', en: 'Stop' };

/** It stays busy until the run's end arrives and takes it away. */
export function StopButton({ clientMessageId }: { clientMessageId: string }): ReactNode {
  const say = useSay();
  const { id } = useConversation();
  const stop = useMutation({
    mutationFn: () => api.post(`${conversationPath(id)}/stop`, stoppedRunsSchema, { clientMessageId }),
  });
  return (
    <Flex wrap gap={8} align="center">
      <Button
        icon={<BorderOutlined aria-hidden />}
        loading={stop.isPending || stop.isSuccess}
        onClick={() => stop.mutate()}
      >
        {say(STOP)}
      </Button>
      {stop.error && (
        <Typography.Text type="danger" role="alert">
          {stop.error.message}
        </Typography.Text>
      )}
    </Flex>
  );
}
