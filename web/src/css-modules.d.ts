// The build fails on a class that its module does not have.
declare module "*.css";
