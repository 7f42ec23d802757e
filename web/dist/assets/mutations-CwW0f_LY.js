import{r}from"./createReactComponent-DAFWPg2Z.js";import{t}from"./problem-BDFS0JQ2.js";var n=r(`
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
  `,[t]),e=r(`
    mutation PolicyUpdate($input: PolicyUpdateInput!) {
      result: policyUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),i=r(`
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
  `,[t]),a=r(`
    mutation PolicyDelete($input: IdInput!) {
      result: policyDelete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]);export{e as i,a as n,i as r,n as t};