import{t}from"./client-OShxg6Qr.js";import{n}from"./createReactComponent-CwAXsjV6.js";import{t as e}from"./problem-arzU-YDK.js";var r=n(`
    mutation DrawWithdraw($input: DrawWithdrawInput!) {
      result: drawWithdraw(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[e]),i=(n,e)=>t.mutation(r,{input:{roomId:n,date:e}});export{i as t};