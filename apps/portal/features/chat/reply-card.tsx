import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { EventCardProps } from '../../shared/conversation.js';
import { Reply } from '../../shared/reply.js';

export function ReplyCard({ data, answerable }: EventCardProps<'agent.replied'>): ReactNode {
  return (
    <>
      <Reply text={data.text} choices={answerable ? data.choices : []} />
      {data.link && (
        <p>
          <Link to={data.link.path}>{data.link.label}</Link>
        </p>
      )}
    </>
  );
}
