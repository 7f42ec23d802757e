import{n}from"./createReactComponent-BdWb-d2J.js";import{t}from"./problem-dgGf5yGK.js";var e=n(`
    mutation PolicyCreate($input: PolicyCreateInput!) {
      result: policyCreate(input: $input) {
        policy {
          id
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),r=n(`
    mutation PolicyUpdate($input: PolicyUpdateInput!) {
      result: policyUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),i=n(`
    mutation PolicyImport($input: PolicyImportInput!) {
      result: policyImport(input: $input) {
        policy {
          id
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),a=n(`
    mutation PolicyDelete($input: IdInput!) {
      result: policyDelete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]);export{r as i,a as n,i as r,e as t};