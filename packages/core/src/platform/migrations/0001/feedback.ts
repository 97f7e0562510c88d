export const FEEDBACK = `
  create table feedback (
    id uuid primary key,
    run_id uuid not null constraint feedback_run_id_foreign references runs on delete cascade,
    user_id uuid not null,
    agent_id uuid not null,
    rating text not null,
    comment text not null,
    sent_at timestamptz(3),
    constraint feedback_run_id_unique unique (run_id)
  );
  create index feedback_agent_id_sent_at_index on feedback (agent_id, sent_at);`;
