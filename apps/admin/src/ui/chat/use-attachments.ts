import { useRef, useState } from "react";
import { type CombinedError, useClient } from "urql";
import { fetchWithProgress } from "../../lib/progress-fetch.ts";
import {
  type AttachmentInput,
  DiscardAttachmentDocument,
  UploadAttachmentDocument,
} from "./generated/graphql.ts";
import { newIdempotencyKey } from "./idempotency-key.ts";
import type { Attachment } from "./turns.ts";
import { useChangingDraft } from "./use-changing-draft.ts";

/** A file that is on its way, or was refused. */
export interface Upload {
  id: string;
  file: File;
  share: number;
  error?: CombinedError;
  abort: AbortController;
}

export interface Attachments {
  files: Attachment[];
  /** Changes with the files, for the message's idempotency key. */
  key: string;
  uploads: Upload[];
  uploading: boolean;
  add: (files: Iterable<File>) => void;
  remove: (file: Attachment) => void;
  cancel: (upload: Upload) => void;
  /** The message went out. What was attached while it was on its way stays. */
  sent: () => void;
}

const NONE = { files: [] as Attachment[], key: "" };

export function attachmentsInput(files: Attachment[]): AttachmentInput[] {
  return files.map(({ hash, name }) => ({ hash, name }));
}

function without(files: Attachment[], unwanted: Attachment[]): Attachment[] {
  return files.filter((file) => unwanted.every(({ hash }) => hash !== file.hash));
}

/** The files of the next message. Each is uploaded at once, and is then part of the draft. */
export function useAttachments(draftName: string): Attachments {
  const client = useClient();
  const [draft, changeDraft] = useChangingDraft(`files:${draftName}`, NONE);
  const [uploads, setUploads] = useState<Upload[]>([]);
  // One at a time keeps their order, and stays under the server's limit of uploads at once.
  const queue = useRef(Promise.resolve());

  function changeFiles(change: (files: Attachment[]) => Attachment[]): void {
    changeDraft((old) => {
      const files = change(old.files);
      return files.length > 0 ? { files, key: newIdempotencyKey() } : undefined;
    });
  }

  function forget({ id }: Upload): void {
    setUploads((old) => old.filter((upload) => upload.id !== id));
  }

  async function send(upload: Upload): Promise<void> {
    const { id, file, abort } = upload;
    const update = (news: Partial<Upload>): void =>
      setUploads((old) => old.map((it) => (it.id === id ? { ...it, ...news } : it)));
    const fetch = fetchWithProgress((share) => update({ share }), abort.signal);
    const { data, error } = await client.mutation(UploadAttachmentDocument, { file }, { fetch });
    if (!data || abort.signal.aborted) return update({ error });
    changeFiles((files) => [...without(files, [data.uploadAttachment]), data.uploadAttachment]);
    forget(upload);
  }

  return {
    ...draft,
    uploads,
    uploading: uploads.some(({ error }) => !error),
    add(files) {
      for (const file of files) {
        const upload = { id: newIdempotencyKey(), file, share: 0, abort: new AbortController() };
        setUploads((old) => [...old, upload]);
        queue.current = queue.current.then(() => send(upload));
      }
    },
    remove(file) {
      changeFiles((files) => without(files, [file]));
      // In the queue, so that it cannot overtake the same file being attached again.
      queue.current = queue.current.then(async () => {
        await client.mutation(DiscardAttachmentDocument, { hash: file.hash });
      });
    },
    cancel(upload) {
      upload.abort.abort();
      forget(upload);
    },
    sent() {
      changeFiles((files) => without(files, draft.files));
      setUploads((old) => old.filter(({ error }) => !error));
    },
  };
}
