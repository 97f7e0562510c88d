export const AGENT_DOCUMENTS = `
  create table agent_documents (
    id uuid,
    revision int,
    conversation_id uuid not null constraint agent_documents_conversation_id_foreign
      references conversations on delete cascade,
    title text not null,
    content text not null,
    updated_at timestamptz(3) not null,
    primary key (id, revision)
  );
  create index agent_documents_conversation_id_index on agent_documents (conversation_id);`;
