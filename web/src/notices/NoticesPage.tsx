import { Button } from "@mantine/core";
import { useDocumentVisibility } from "@mantine/hooks";
import { IconBell } from "@tabler/icons-react";
import { useEffect, useEffectEvent, useState } from "react";
import { usePages } from "../api/usePages";
import { shellText } from "../app/text";
import { usePlaces } from "../forms/places";
import { useFeed } from "../live/useFeed";
import { apiLanguage, language } from "../text/language";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { Rows } from "../ui/Rows";
import { NoticeRow } from "./NoticeRow";
import { type Notice, NoticesQuery } from "./notice";
import { noticeText } from "./text";
import { NoticesAdded, useUnread } from "./UnreadProvider";

export function NoticesPage() {
  const pages = usePages(NoticesQuery, { language: apiLanguage[language] }, ({ viewer }) => viewer?.notices);
  useFeed({ subscription: NoticesAdded, onData: pages.reload, onGap: pages.reload });
  const zone = usePlaces().data?.buildings[0]?.timeZone;
  const fresh = useReading(pages.data);
  const { count, markRead } = useUnread();

  const markRest = pages.more && count > 0 && (
    <Button variant="default" size="xs" onClick={() => markRead()}>
      {noticeText.markAll}
    </Button>
  );

  return (
    <Page narrow title={shellText.tabs.notices} actions={markRest}>
      <Paged
        pages={pages}
        empty={<Empty icon={IconBell} title={noticeText.none} hint={noticeText.noneHint} />}
      >
        {(notices) => (
          <Rows name={shellText.tabs.notices}>
            {notices.map((notice) => (
              <NoticeRow key={notice.id} notice={notice} isNew={fresh.has(notice.id)} zone={zone} />
            ))}
          </Rows>
        )}
      </Paged>
    </Page>
  );
}

/** Marks notices as read once they are on screen, and returns those that were new on this visit. */
function useReading(notices: Notice[] | undefined): ReadonlySet<string> {
  const [fresh, setFresh] = useState<ReadonlySet<string>>(new Set());
  const { markRead } = useUnread();
  const visible = useDocumentVisibility() === "visible";

  const read = useEffectEvent((shown: Notice[]) => {
    const ids = shown.filter(({ readAt }) => !readAt).map(({ id }) => id);
    if (ids.length === 0) return;
    setFresh(new Set([...fresh, ...ids]));
    markRead(ids);
  });
  useEffect(() => {
    if (visible && notices) read(notices);
  }, [visible, notices]);
  return fresh;
}
