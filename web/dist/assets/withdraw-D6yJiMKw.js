import{t}from"./client-zXoZXxp9.js";import{n}from"./createReactComponent-Dg1ZXHEp.js";import{t as e}from"./problem-Cwi_DGSx.js";var r=n(`
    mutation DrawWithdraw($input: DrawWithdrawInput!) {
      result: drawWithdraw(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[e]),i=(n,e)=>t.mutation(r,{input:{roomId:n,date:e}});export{i as t};