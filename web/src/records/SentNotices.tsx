import { Text } from "@mantine/core";
import { timestamp } from "../time/zone";
import type { SentNotice } from "./fields";
import classes from "./Records.module.css";
import { recordsText } from "./text";

type Props<Notice> = { notices: Notice[]; zoneOf: (notice: Notice) => string };

/** Notices as staff need them: when each was written, and whether it reached its person. */
export function SentNotices<Notice extends SentNotice>({ notices, zoneOf }: Props<Notice>) {
  return (
    <ol className={classes.timeline}>
      {notices.map((notice) => (
        <li key={notice.id}>
          <details>
            <summary>{notice.subject}</summary>
            <Text size="sm" my={4} className={classes.words}>
              {notice.body}
            </Text>
          </details>
          <Text size="xs" c="dimmed">
            {[timestamp(notice.createdAt, zoneOf(notice)), ...delivery(notice)].join(" · ")}
          </Text>
        </li>
      ))}
    </ol>
  );
}

function delivery({ readAt, sentAt, failedAt }: SentNotice): string[] {
  const { read, unread, mailed, failed } = recordsText.delivery;
  const inApp = readAt ? read : unread;
  if (sentAt) return [mailed, inApp];
  return failedAt ? [failed, inApp] : [inApp];
}
