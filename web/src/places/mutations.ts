import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const BuildingCreate = graphql(
  `
    mutation BuildingCreate($input: BuildingCreateInput!) {
      result: buildingCreate(input: $input) {
        building {
          id
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const BuildingUpdate = graphql(
  `
    mutation BuildingUpdate($input: BuildingUpdateInput!) {
      result: buildingUpdate(input: $input) {
        building {
          id
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const BuildingDelete = graphql(
  `
    mutation BuildingDelete($input: IdInput!) {
      result: buildingDelete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const RoomCreate = graphql(
  `
    mutation RoomCreate($input: RoomCreateInput!) {
      result: roomCreate(input: $input) {
        room {
          id
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const RoomUpdate = graphql(
  `
    mutation RoomUpdate($input: RoomUpdateInput!) {
      result: roomUpdate(input: $input) {
        room {
          id
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const RoomDelete = graphql(
  `
    mutation RoomDelete($input: IdInput!) {
      result: roomDelete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);
