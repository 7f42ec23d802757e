import { Button } from "@mantine/core";
import { IconBuildingBank } from "@tabler/icons-react";
import { Link } from "wouter";
import { deskText } from "../desk/text";
import { DialogButton } from "../forms/DialogButton";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { BuildingDialog } from "./BuildingDialog";
import { BuildingSection } from "./BuildingSection";
import { useSite } from "./site";
import { placesText } from "./text";

export function PlacesPage() {
  const site = useSite();
  const actions = (
    <>
      <DialogButton
        name={placesText.building.add}
        dialog={(close) => <BuildingDialog onDone={site.reload} onClose={close} />}
      />
      <Button component={Link} href="/staff/start">
        {placesText.guided}
      </Button>
    </>
  );

  return (
    <Page title={deskText.sections.rooms} intro={placesText.intro} actions={actions}>
      <Loaded load={site}>
        {({ buildings }) =>
          buildings.length > 0 ? (
            buildings.map((building) => (
              <BuildingSection key={building.id} building={building} reload={site.reload} />
            ))
          ) : (
            <Empty icon={IconBuildingBank} title={placesText.none} hint={placesText.noneHint} />
          )
        }
      </Loaded>
    </Page>
  );
}
