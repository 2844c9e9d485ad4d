import { credentials } from "./core/api.js";

// A browser that has signed in sends its token, unless another is given under Authorize.
const requestInterceptor = (request) => ({ ...request, headers: { ...credentials(), ...request.headers } });
SwaggerUIBundle({ url: "/openapi.json", dom_id: "#docs", validatorUrl: null, requestInterceptor });
