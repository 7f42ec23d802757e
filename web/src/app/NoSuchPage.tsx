import { NotFound } from "../ui/NotFound";
import { shellText } from "./text";

export function NoSuchPage() {
  return <NotFound title={shellText.notFound} hint={shellText.notFoundHint} />;
}
