import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{_,d,i,r,s}from"./mantine-ijULKXED.js";import{n,o}from"./Desk-D9b831Sc.js";import{N,U,_t as j,et as a,k}from"./app-CbLGfey6.js";import{i as p,n as m}from"./react-s72oHKh6.js";import{t}from"./client-C9Dy0IUr.js";import{n as g,t as h}from"./Paged-BF630U_e.js";import{n as v,t as y}from"./FormDialog-CxNVk1QC.js";import{i as b,n as x}from"./places-CoHg_z-f.js";import{t as S}from"./Empty-CLIPNKgS.js";import{t as C}from"./Page-CGnLpeN-.js";import{t as w}from"./Radio-CfG_PzwB.js";import{n as T,t as E}from"./PersonSelect-Dzht4XJW.js";import{t as D}from"./RoomSelect-jPGSxfmE.js";import{r as O,t as f}from"./duration-B7FNnkwj.js";import{n as A,u}from"./createReactComponent-BdWb-d2J.js";import{t as M}from"./problem-dgGf5yGK.js";import{r as c}from"./publicAddress-DTJeoSPM.js";import{t as P}from"./CopyField-CVZSGfii.js";import{t as F}from"./LinkField-CXtliP9P.js";import{d as I}from"./zone-CqgXc7RF.js";import{t as L}from"./DataTable-CZF1gOaj.js";var R=e(p(),1),z=A(`
  query Tokens($after: String) {
    tokens(first: 50, after: $after) {
      nodes {
        id
        name
        scope
        createdAt
        expiresAt
        user {
          id
          username
          name
        }
        building {
          name
          timeZone
        }
        room {
          name
          building {
            timeZone
          }
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`),B=A(`
  query PublicUrl {
    publicUrl
  }
`),V=A(`
    mutation CreateToken($input: TokenCreateInput!) {
      result: tokenCreate(input: $input) {
        secret
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[M]),H=A(`
    mutation RevokeToken($id: ID!) {
      result: tokenRevoke(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[M]),l={DOOR:{place:`room`,isScreen:!0},DOOR_KIOSK:{place:`room`,isScreen:!0},KIOSK:{place:`building`,isScreen:!0},GATE:{place:`building`},FULL:{}},W=u({en:{intro:`A token signs in a door screen, a kiosk, a turnstile or a script.`,create:`New token`,createSubmit:`Create token`,name:`Name`,nameHint:`Such as where the device stands.`,unnamed:`Unnamed`,scope:`What it is for`,scopes:{DOOR:{name:`Door screen`,hint:`Shows one room's map and door code, and changes nothing.`},DOOR_KIOSK:{name:`Door screen with card reader`,hint:`A door screen at which readers also check in, step away, sit down and leave by card.`},KIOSK:{name:`Kiosk`,hint:`The same by card for a whole building, with no door code.`},GATE:{name:`Turnstile`,hint:`Reports who enters and leaves one building, and nothing else.`},FULL:{name:`Script`,hint:`Can do all that its owner can. Never put it on a public device.`}},building:`Building`,choose:`Choose`,deletedPlace:`Its place was deleted`,owner:`Owner`,deviceOwnerHint:`A device works for as long as its owner is an active admin.`,created:`Created`,expires:`Expires`,never:`Never`,afterDays:e=>e===1?`After 1 day`:`After ${e} days`,expired:`Expired`,actions:`Actions`,revoke:`Revoke`,revokeTitle:e=>`Revoke ${e}`,revokeIntro:`Whatever uses this token stops working at once. This cannot be undone.`,ready:`Your token is ready`,shownOnce:`Copy it now: it is never shown again.`,secret:`Token`,secretHint:`Send it in the header Authorization: Bearer.`,link:`Link for the screen`,linkHint:`Open it once in the screen's browser, which remembers it.`,done:`Done`,none:`No tokens yet`,noneHint:`Make one to put a live map and a check-in code at a room's door.`},zh:{intro:`门口屏、自助机、闸机和脚本通过令牌登录。`,create:`新建令牌`,createSubmit:`创建令牌`,name:`名称`,nameHint:`例如设备所在的位置。`,unnamed:`未命名`,scope:`用途`,scopes:{DOOR:{name:`门口屏`,hint:`显示一间阅览室的座位图、空位数和动态码，不能做任何更改。`},DOOR_KIOSK:{name:`带读卡器的门口屏`,hint:`在门口屏的基础上，读者还可刷卡签到、暂离、入座和签退。`},KIOSK:{name:`自助机`,hint:`为馆舍内所有阅览室提供刷卡服务，不显示动态码。`},GATE:{name:`闸机`,hint:`仅上报一座馆舍的进出记录。`},FULL:{name:`脚本`,hint:`拥有其所有者的全部权限，切勿用于公共设备。`}},building:`馆舍`,choose:`请选择`,deletedPlace:`所属场所已删除`,owner:`所有者`,deviceOwnerHint:`所有者须是未停用的管理员，设备才能正常使用。`,created:`创建时间`,expires:`有效期`,never:`长期有效`,afterDays:e=>`${e} 天`,expired:`已过期`,actions:`操作`,revoke:`撤销`,revokeTitle:e=>`撤销 ${e}`,revokeIntro:`使用此令牌的设备或脚本将立即失效，且无法恢复。`,ready:`令牌已创建`,shownOnce:`请立即复制，关闭后将不再显示。`,secret:`令牌`,secretHint:`通过请求头 Authorization: Bearer 发送。`,link:`屏幕链接`,linkHint:`在屏幕的浏览器中打开一次即可，浏览器会记住它。`,done:`完成`,none:`还没有令牌`,noneHint:`创建一个，即可在阅览室门口显示实时座位图和签到动态码。`}}),G=m(),K=[{value:``,label:W.never},...[1,7,30,90,180,365].map(e=>({value:String(e),label:W.afterDays(e)}))];function q({buildings:e,onCreated:d,...n}){let[o,N]=R.useState(``),[U,j]=R.useState(`DOOR`),[k,p]=R.useState(),[m,g]=R.useState(``),[h,v]=R.useState(a()),[b,x]=R.useState(``),{place:S}=l[U];return G.jsxs(y,{title:W.create,submit:W.createSubmit,send:async function(){let e=await t.mutation(V,{input:{name:o,scope:U,userId:h?.id,roomId:S===`room`?k:void 0,buildingId:S===`building`?m:void 0,expiresAt:b?new Date(Date.now()+Number(b)*f).toISOString():void 0}}),_=e.data?.result.secret;return _&&d({scope:U,secret:_}),e},...n,children:[G.jsx(r,{label:W.name,description:W.nameHint,required:!0,"data-autofocus":!0,value:o,onChange:({target:e})=>N(e.value)}),G.jsx(w.Group,{label:W.scope,value:U,onChange:e=>j(e),children:G.jsx(i,{gap:`xs`,mt:6,children:Object.entries(W.scopes).map(([e,{name:_,hint:d}])=>G.jsx(w,{value:e,label:_,description:d},e))})}),S===`room`&&G.jsx(D,{buildings:e,none:W.choose,required:!0,value:k,onChange:p}),S===`building`&&G.jsx(s,{label:W.building,required:!0,data:[{value:``,label:W.choose},...e.map(({id:e,name:_})=>({value:e,label:_}))],value:m,onChange:({target:e})=>g(e.value)}),G.jsxs(`div`,{children:[G.jsx(E,{label:W.owner,required:!0,value:h,onChange:v}),S&&G.jsx(_,{size:`xs`,c:`dimmed`,mt:4,children:W.deviceOwnerHint})]}),G.jsx(s,{label:W.expires,data:K,value:b,onChange:({target:e})=>x(e.value)})]})}function J({token:{scope:e,secret:r},onClose:s}){let{data:n,problem:o}=U(B,{}),N=l[e].isScreen&&(n||o)&&c(n?.publicUrl);return G.jsx(v,{opened:!0,size:`lg`,title:W.ready,onClose:s,closeOnClickOutside:!1,children:G.jsxs(i,{children:[G.jsx(_,{size:`sm`,children:W.shownOnce}),N&&G.jsx(F,{label:W.link,hint:W.linkHint,value:`${N}/door#${r}`}),G.jsx(P,{label:W.secret,hint:W.secretHint,value:r}),G.jsx(d,{ml:`auto`,onClick:s,children:W.done})]})})}function Y({token:{scope:e,room:d,building:i}}){return G.jsxs(`div`,{children:[W.scopes[e].name,l[e].place&&G.jsx(_,{size:`sm`,c:`dimmed`,children:(d??i)?.name??W.deletedPlace})]})}function X({tokens:e,usualZone:_,onRevoke:i}){let r=N(O),s=e=>e.name??W.unnamed,o=(e,{room:d,building:i})=>I(e,(d?.building??i)?.timeZone??_),U=[{name:W.name,cell:s},{name:W.scope,cell:e=>G.jsx(Y,{token:e})},{name:W.owner,cell:({user:e})=>T(e)},{name:W.created,cell:e=>o(e.createdAt,e)},{name:W.expires,cell:function(e){return e.expiresAt?Date.parse(e.expiresAt)>r?o(e.expiresAt,e):G.jsx(k,{tone:`bad`,children:W.expired}):W.never}},{name:W.actions,align:`end`,cell:e=>G.jsx(d,{variant:`default`,size:`xs`,"aria-label":W.revokeTitle(s(e)),onClick:()=>i(e),children:W.revoke})}];return G.jsx(L,{name:n.sections.tokens,columns:U,rows:e})}function Z(){let e=g(z,{},e=>e.tokens),_=b().data?.buildings??[],[i,r]=R.useState(!1),[s,N]=R.useState(),[U,a]=R.useState();return G.jsxs(C,{title:n.sections.tokens,intro:W.intro,actions:G.jsx(d,{leftSection:G.jsx(j,{size:18}),onClick:()=>r(!0),children:W.create}),children:[G.jsx(h,{pages:e,empty:G.jsx(S,{icon:o,title:W.none,hint:W.noneHint}),children:e=>G.jsx(X,{tokens:e,usualZone:x(_),onRevoke:a})}),i&&G.jsx(q,{buildings:_,onCreated:N,onDone:e.reload,onClose:()=>r(!1)}),s&&G.jsx(J,{token:s,onClose:()=>N(void 0)}),U&&G.jsx(y,{title:W.revokeTitle(U.name??W.unnamed),intro:W.revokeIntro,submit:W.revoke,danger:!0,send:()=>t.mutation(H,{id:U.id}),onDone:e.reload,onClose:()=>a(void 0)})]})}export{Z as TokensPage};