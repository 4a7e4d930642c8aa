import { EditOutlined } from '@ant-design/icons';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Alert, Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { z } from 'zod';
import { draftReviewSchema, type DraftReview, type PolicyDraft, type PublishDraft } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { queryClient } from '../../shared/queries.js';
import { Blank, QueryState } from '../../shared/states.js';
import { BackTest } from './back-test.js';
import { Changes } from './changes.js';
import { textOf } from './document.js';
import { Failure, Panel } from './parts.js';
import styles from './policy.module.css';
import { draftQuery } from './requests.js';
import { words } from './words.js';

interface PublishFormProps {
  review: DraftReview;
  /** The draft's own effective date, which is offered if it is still ahead. */
  planned: string;
  busy: boolean;
  onPublish: (body: PublishDraft) => void;
}

function PublishForm({ review, planned, busy, onPublish }: PublishFormProps): ReactNode {
  const say = useSay();
  const { revision, version, today, obstacle, scheduled } = review;
  const [effective, setEffective] = useState(planned > today ? planned : today);
  const [note, setNote] = useState('');
  return (
    <Panel title={say(words.publishVersion(version))}>
      <form
        className={styles.stack}
        onSubmit={(event) => {
          event.preventDefault();
          onPublish({ revision, effective, note });
        }}
      >
        <div className={styles.fields}>
          <label>
            {say(words.effective)}
            <Input
              required
              type="date"
              min={today}
              value={effective}
              onChange={({ target }) => setEffective(target.value)}
            />
          </label>
          <label className={styles.wide}>
            {say(words.note)}
            <Input maxLength={500} value={note} onChange={({ target }) => setNote(target.value)} />
          </label>
        </div>
        {obstacle && <Alert showIcon type="error" title={say(obstacle)} />}
        {scheduled
          .filter((each) => each.effective >= effective)
          .map((each) => (
            <Alert
              key={each.version}
              showIcon
              type="warning"
              title={say(words.overtakes(each.version, each.effective))}
            />
          ))}
        <div className={styles.heading}>
          <small>{say(words.publishHint)}</small>
          <Button type="primary" htmlType="submit" loading={busy} disabled={obstacle !== null}>
            {say(words.publishVersion(version))}
          </Button>
        </div>
      </form>
    </Panel>
  );
}

export function Publish({ draft }: { draft: PolicyDraft }): ReactNode {
  const say = useSay();
  const navigate = useNavigate();
  const query = useQuery({
    queryKey: ['policy', 'review', draft.revision],
    queryFn: () => api.get('/policy/draft/review', draftReviewSchema),
    enabled: draft.saved !== null,
    // What is published must be what was read, so it never changes behind the admin's back.
    refetchOnWindowFocus: false,
  });
  const publish = useMutation({
    mutationFn: (body: PublishDraft) => api.post('/policy/draft/publish', z.unknown(), body),
    async onSuccess() {
      await navigate('/policy/versions');
      await queryClient.invalidateQueries({ queryKey: ['policy', 'own'] });
    },
    onSettled: () => queryClient.invalidateQueries(draftQuery),
  });
  return (
    <>
      {draft.saved ? (
        <QueryState query={query}>
          {(review) => (
            <>
              <Panel title={say(words.changesAgainst(review.against))}>
                <Changes {...review.changes} />
              </Panel>
              <BackTest revision={review.revision} />
              <PublishForm
                review={review}
                planned={textOf(draft.document.effective)}
                busy={publish.isPending}
                onPublish={publish.mutate}
              />
            </>
          )}
        </QueryState>
      ) : (
        <Blank
          icon={<EditOutlined />}
          title={say(words.nothingToPublish)}
          hint={say(words.nothingToPublishHint)}
        >
          <Link to="/policy/edit">{say(words.edit)}</Link>
        </Blank>
      )}
      <Failure of={publish.error} />
    </>
  );
}
