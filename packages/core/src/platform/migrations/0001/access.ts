export const ACCESS = `
  create table users (
    id uuid primary key,
    email text not null constraint users_email unique,
    name text not null,
    handle text not null constraint users_handle unique,
    password_hash text not null,
    active boolean not null,
    created_at timestamptz(3) not null
  );
  create index users_name_id_index on users (name, id);

  create table roles (
    id uuid primary key,
    name text not null constraint roles_name unique,
    description text,
    permissions jsonb
  );
  insert into roles (id, name) values
    ('00000000-0000-7000-8000-0000000000b1', 'admin'),
    ('00000000-0000-7000-8000-0000000000b2', 'manager'),
    ('00000000-0000-7000-8000-0000000000b3', 'member');

  create table role_holders (
    user_id uuid constraint role_holders_user_id_foreign
      references users on update cascade on delete cascade,
    role_id uuid constraint role_holders_role_id_foreign
      references roles on update cascade on delete cascade,
    primary key (user_id, role_id)
  );
  create index role_holders_role_id_index on role_holders (role_id);

  create table groups (
    id uuid primary key,
    name text not null,
    name_key text not null constraint groups_name unique,
    description text not null
  );

  create table group_members (
    user_id uuid constraint group_members_user_id_foreign
      references users on update cascade on delete cascade,
    group_id uuid constraint group_members_group_id_foreign
      references groups on update cascade on delete cascade,
    primary key (user_id, group_id)
  );
  create index group_members_group_id_index on group_members (group_id);

  create table credentials (
    id uuid primary key,
    kind text not null,
    hash text not null constraint credentials_hash unique,
    user_id uuid constraint credentials_user_id_foreign references users on delete cascade,
    issuer_id uuid,
    name text,
    hint text,
    email text,
    role_ids jsonb,
    created_at timestamptz(3) not null,
    expires_at timestamptz(3)
  );
  create index credentials_user_id_index on credentials (user_id);

  create table password_attempts (
    account text,
    address text,
    count int not null,
    expires_at timestamptz(3) not null,
    primary key (account, address)
  );
  create index password_attempts_expires_at_index on password_attempts (expires_at);`;
