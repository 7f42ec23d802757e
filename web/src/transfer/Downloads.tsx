import { Button, Group } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { type Search, withSearch } from "../address/withSearch";
import { language } from "../text/language";

type Props = {
  /** Without the extension. */
  url: string;
  name: (format: string) => string;
  options?: Search;
};

/** Links to a list in each format, with headers in the page's language. */
export function Downloads({ url, name, options }: Props) {
  return (
    <Group gap="xs">
      {["xlsx", "csv"].map((format) => (
        <Button
          key={format}
          component="a"
          download
          href={withSearch(`${url}.${format}`, { language, ...options })}
          variant="default"
          leftSection={<IconDownload size={18} />}
        >
          {name(format.toUpperCase())}
        </Button>
      ))}
    </Group>
  );
}
