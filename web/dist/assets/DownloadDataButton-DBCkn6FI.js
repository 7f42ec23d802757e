import{a}from"./rolldown-runtime-3_BB9ymo.js";import{u}from"./mantine-6U0Cz9ir.js";import{t}from"./IconDownload-C-UpF3ie.js";import{i,n}from"./react-s72oHKh6.js";import{t as e}from"./client-BmQ09o8U.js";import{r}from"./createReactComponent-DAFWPg2Z.js";import{n as s}from"./problem-BDFS0JQ2.js";import{t as c}from"./download-y0W1mX5U.js";var l=a(i(),1),o=n(),d=r(`
  query PersonalData($id: ID!) {
    node(id: $id) {
      __typename
      ... on User {
        dataExport
      }
    }
  }
`);function f({name:a,personId:i,file:n,onProblem:r}){let[f,p]=l.useState(!1);return o.jsx(u,{variant:`default`,leftSection:o.jsx(t,{size:18}),loading:f,onClick:async function(){p(!0);let{data:a,error:u}=await e.query(d,{id:i});p(!1),r(u&&s(u));let t=a?.node?.__typename===`User`&&a.node.dataExport;t&&c(n,new Blob([t],{type:`application/json`}))},children:a})}export{f as t};